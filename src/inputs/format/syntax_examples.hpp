#pragma once

#include <vector>

#include "base/text.hpp"

namespace puri {

struct SyntaxExample {
  /// A whole format.
  const char* format;
  Text meaning;
};

/// One for each thing that a format can say.
std::vector<SyntaxExample> syntax_examples();

}  // namespace puri
