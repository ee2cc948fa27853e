#pragma once

#include <optional>
#include <string>
#include <vector>

namespace puri {

/// Of an answer whose tests are labelled "#1", "#2" and so on, as SWEA's are, only those that
/// differ.
struct DifferingTests {
  std::string expected;
  std::string actual;
  /// Such as "#3".
  std::vector<std::string> labels;
  std::size_t total = 0;
};

/// Nothing if the answer has no such labels, or if the output's do not match them.
std::optional<DifferingTests> differing_tests(const std::string& answer, const std::string& output);

}  // namespace puri
