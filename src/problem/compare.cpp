#include "problem/compare.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <functional>
#include <string>

#include "base/strings.hpp"

namespace puri {
namespace {

std::string normalised(std::string_view output) {
  std::string one_line = tidied(output);
  std::ranges::replace(one_line, '\n', ' ');
  return one_line;
}

std::string_view take_word(std::string_view& text) {
  text.remove_prefix(std::min(text.find_first_not_of(ascii_spaces), text.size()));
  const std::string_view word = text.substr(0, text.find_first_of(ascii_spaces));
  text.remove_prefix(word.size());
  return word;
}

bool all_words(std::string_view expected, std::string_view actual, auto match) {
  while (!expected.empty() || !actual.empty()) {
    if (!match(take_word(expected), take_word(actual))) return false;
  }
  return true;
}

// NaN, which is close to nothing, unless the word is a finite number.
double number_of(std::string_view word) {
  double value = 0;
  const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), value);
  return error == std::errc() && end == word.data() + word.size() && std::isfinite(value) ? value
                                                                                          : NAN;
}

}  // namespace

bool same_output(std::string_view expected, std::string_view actual) {
  return normalised(expected) == normalised(actual);
}

bool same_words(std::string_view expected, std::string_view actual) {
  return all_words(expected, actual, std::equal_to());
}

bool close_enough(std::string_view expected, std::string_view actual, double tolerance) {
  return all_words(expected, actual, [&](std::string_view right, std::string_view given) {
    return right == given || std::abs(number_of(right) - number_of(given)) <=
                                 tolerance * std::max(1.0, std::abs(number_of(right)));
  });
}

std::string tidied(std::string_view text) {
  std::string tidy;
  for (text = trim_end(text); !text.empty();) {
    const std::string_view line = text.substr(0, text.find('\n'));
    tidy.append(trim_end(line)).append("\n");
    text.remove_prefix(std::min(line.size() + 1, text.size()));
  }
  return tidy;
}

}  // namespace puri
