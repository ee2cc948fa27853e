#include "judge/compare.hpp"

#include <string>

#include "base/strings.hpp"

namespace puri {
namespace {

std::string normalised(std::string_view output) {
  std::string result;
  for (output = trim_end(output); !output.empty();) {
    const std::string_view line = output.substr(0, output.find('\n'));
    result.append(trim_end(line)).append(" ");
    output.remove_prefix(std::min(line.size() + 1, output.size()));
  }
  return result;
}

std::string_view take_word(std::string_view& text) {
  text.remove_prefix(std::min(text.find_first_not_of(ascii_spaces), text.size()));
  const std::string_view word = text.substr(0, text.find_first_of(ascii_spaces));
  text.remove_prefix(word.size());
  return word;
}

}  // namespace

bool same_output(std::string_view expected, std::string_view actual) {
  return normalised(expected) == normalised(actual);
}

bool same_words(std::string_view expected, std::string_view actual) {
  while (!expected.empty() || !actual.empty()) {
    if (take_word(expected) != take_word(actual)) return false;
  }
  return true;
}

}  // namespace puri
