#pragma once

#include <string>

#include "views/standing.hpp"

namespace puri {

/// The document of `progress --json`, on one line.
std::string standing_json(const Standing& standing, Locale locale);

}  // namespace puri
