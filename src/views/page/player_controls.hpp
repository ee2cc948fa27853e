#pragma once

#include "views/page/html.hpp"

namespace puri {

/// The buttons, the scrubber and the speed that web/stepper.js works. Their ids start with
/// `prefix`, so that a page may have two players. `option` comes after them.
Html player_controls(const Writer& writer, const std::string& prefix, std::size_t steps,
                     const Html& option = {});

}  // namespace puri
