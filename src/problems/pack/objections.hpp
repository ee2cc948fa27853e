#pragma once

#include "base/text.hpp"

namespace puri {

/// Why a validator refuses an input. Most are written with testlib, whose commonest objections get
/// Korean words too.
Text objection_of(const std::string& said);

}  // namespace puri
