#include "views/labelled_tests.hpp"

#include "base/strings.hpp"
#include "problems/compare.hpp"

namespace puri {
namespace {

// Each runs up to the line that starts with the next label. Empty if it does not start with "#1".
Words labelled_tests(const std::string& text) {
  Words tests;
  for (const std::string& line : split(text, '\n')) {
    std::string_view rest = line;
    if (take_word(rest) == "#" + std::to_string(tests.size() + 1)) tests.emplace_back();
    if (tests.empty()) break;
    tests.back().append(line) += '\n';
  }
  return tests;
}

}  // namespace

std::optional<DifferingTests> differing_tests(const std::string& answer,
                                              const std::string& output) {
  const Words expected = labelled_tests(answer);
  const Words actual = labelled_tests(output);
  if (expected.size() < 2 || actual.size() != expected.size()) return std::nullopt;
  DifferingTests tests{.total = expected.size()};
  for (std::size_t i = 0; i < expected.size(); ++i) {
    if (same_output(expected[i], actual[i])) continue;
    tests.expected += expected[i];
    tests.actual += actual[i];
    tests.labels.push_back("#" + std::to_string(i + 1));
  }
  if (tests.labels.empty()) return std::nullopt;
  return tests;
}

}  // namespace puri
