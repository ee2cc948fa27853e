#pragma once

#include "diagnose/growth.hpp"
#include "views/page/html.hpp"

namespace puri {

/// Both curves against the time limit, as a picture that needs no script.
Html growth_html(const Writer& writer, const Growth& growth, std::int64_t limit_ms);

}  // namespace puri
