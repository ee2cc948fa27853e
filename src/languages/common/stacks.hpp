#pragma once

#include <string>
#include <vector>

#include "program/profile.hpp"

// From the samples of a program's stack to its profile.

namespace puri {

struct Frame {
  std::string function;
  /// 0 if it is not in the user's source.
  std::size_t line = 0;
};

/// From the innermost frame.
using Stack = std::vector<Frame>;
using Classify = Activity (*)(const std::string& function);

Profile profile_of(const std::vector<Stack>& stacks, Classify classify);

}  // namespace puri
