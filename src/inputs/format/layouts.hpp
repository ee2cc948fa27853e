#pragma once

#include "base/strings.hpp"

namespace puri::formats {

/// Formats whose lines and counts fit all the inputs, the simplest first.
Words layouts_of(const Words& inputs);

}  // namespace puri::formats
