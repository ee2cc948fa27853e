#include "problems/compare.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>

#include "base/strings.hpp"

namespace puri {
namespace {

std::string normalised(std::string_view output) {
  std::string one_line = tidied(output);
  std::ranges::replace(one_line, '\n', ' ');
  return one_line;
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

bool is_close(std::string_view right, std::string_view given, double tolerance) {
  return right == given || std::abs(number_of(right) - number_of(given)) <=
                               tolerance * std::max(1.0, std::abs(number_of(right)));
}

// In whole characters.
std::size_t common_start(std::string_view a, std::string_view b) {
  std::size_t length = std::ranges::mismatch(a, b).in1 - a.begin();
  while (length > 0 && length < a.size() && (a[length] & 0xC0) == 0x80) --length;
  return length;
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
    return is_close(right, given, tolerance);
  });
}

std::optional<Difference> first_difference(std::string_view expected, std::string_view actual,
                                           std::optional<double> tolerance) {
  constexpr std::size_t longest_word = 20;
  for (std::string_view rights = expected, givens = actual; !rights.empty() || !givens.empty();) {
    const std::string_view right = take_word(rights);
    const std::string_view given = take_word(givens);
    if (tolerance > 0 ? is_close(right, given, *tolerance) : right == given) continue;
    const std::size_t skipped = right.size() > longest_word ? common_start(right, given) : 0;
    return Difference{static_cast<std::size_t>(right.data() - expected.data()) + skipped,
                      static_cast<std::size_t>(given.data() - actual.data()) + skipped};
  }
  if (expected == actual) return std::nullopt;
  return Difference{common_start(expected, actual), common_start(expected, actual)};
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
