#include "problems/reals.hpp"

#include <algorithm>
#include <cctype>
#include <cmath>
#include <set>

#include "problems/compare.hpp"

namespace puri {
namespace {

constexpr std::string_view number_digits = "0123456789";

std::size_t after_digits(std::string_view text, std::size_t at) {
  return std::min(text.find_first_not_of(number_digits, at), text.size());
}

// Where the number that starts with the digit at `at` ends.
std::size_t number_end(std::string_view text, std::size_t at) {
  at = after_digits(text, at);
  for (const std::string_view lead : {".", "e+", "e-", "E-", "E"}) {
    const std::size_t rest = at + lead.size();
    if (text.substr(at).starts_with(lead) && after_digits(text, rest) > rest)
      at = after_digits(text, rest);
  }
  return at;
}

bool is_written_as_real(std::string_view number) {
  return number.find_first_of(".eE") != std::string_view::npos;
}

// The text with a mark for each of its numbers.
std::string without_numbers(std::string_view text, const std::vector<std::string_view>& numbers) {
  std::string rest;
  const char* done = text.data();
  for (const std::string_view number : numbers) {
    rest.append(done, number.data()).push_back('\1');
    done = number.data() + number.size();
  }
  return rest.append(done, text.data() + text.size());
}

// 0 if it has no point.
std::size_t decimals_of(std::string_view number) {
  const std::size_t point = number.find('.');
  return point == std::string_view::npos ? 0 : after_digits(number, point + 1) - point - 1;
}

// What one in its last digit is worth.
long double unit_of(std::string_view number) {
  const std::size_t mark = number.find_first_of("eE");
  const long double exponent =
      mark == std::string_view::npos ? 0 : value_of_number(number.substr(mark + 1));
  return std::pow(10.0L, exponent - static_cast<long double>(decimals_of(number)));
}

std::size_t significant_digits(std::string_view number) {
  number = number.substr(0, number.find_first_of("eE"));
  number.remove_prefix(std::min(number.find_first_of("123456789"), number.size()));
  return number.size() - std::ranges::count(number, '.');
}

long double gap_of(const NumberPair& pair) {
  return std::abs(value_of_number(pair.expected) - value_of_number(pair.actual));
}

// Two programs' arithmetic may differ by this share of the last digit.
constexpr long double slack = 1e-4L;

}  // namespace

long double value_of_number(std::string_view number) {
  return std::strtold(std::string(number).c_str(), nullptr);
}

std::vector<std::string_view> printed_numbers(std::string_view text) {
  std::vector<std::string_view> numbers;
  for (std::size_t at = text.find_first_of(number_digits); at < text.size();) {
    const std::size_t end = number_end(text, at);
    const char before = at > 0 ? text[at - 1] : ' ';
    // Part of a name, of a version or of an address.
    const bool is_label =
        before == '.' || std::isalpha(static_cast<unsigned char>(before)) != 0 ||
        (text.substr(end).starts_with('.') && after_digits(text, end + 1) > end + 1);
    const std::size_t start = before == '-' ? at - 1 : at;
    if (!is_label) numbers.push_back(text.substr(start, end - start));
    at = text.find_first_of(number_digits, end);
  }
  return numbers;
}

RealStyle style_of(const Words& answers) {
  // Fewer could have the same decimals by chance.
  constexpr std::size_t convincing = 8;
  std::set<std::string_view> reals;
  std::set<std::size_t> decimals;
  bool pads = false;
  bool keeps_point = false;
  for (const std::string& answer : answers) {
    for (const std::string_view number : printed_numbers(answer)) {
      if (!is_written_as_real(number)) continue;
      reals.insert(number);
      decimals.insert(decimals_of(number));
      pads = pads || (decimals_of(number) > 1 && number.ends_with('0'));
      keeps_point = keeps_point || number[number.find_last_not_of('0')] == '.';
    }
  }
  RealStyle style{.drops_point = !reals.empty() && !keeps_point && !pads};
  if (decimals.size() == 1 && (pads || reals.size() >= convincing)) {
    style.decimals = *decimals.begin();
    style.drops_point = false;
  }
  return style;
}

std::optional<std::vector<NumberPair>> differing_reals(std::string_view expected,
                                                       std::string_view actual) {
  if (!contains(expected, ".") && !contains(actual, ".")) return std::nullopt;
  const std::vector<std::string_view> rights = printed_numbers(expected);
  const std::vector<std::string_view> givens = printed_numbers(actual);
  if (rights.size() != givens.size()) return std::nullopt;
  std::vector<NumberPair> pairs;
  for (std::size_t i = 0; i < rights.size(); ++i) {
    if (rights[i] == givens[i]) continue;
    if (!is_written_as_real(rights[i]) && !is_written_as_real(givens[i])) return std::nullopt;
    pairs.push_back({i, rights[i], givens[i]});
  }
  if (pairs.empty() ||
      !same_output(without_numbers(expected, rights), without_numbers(actual, givens)))
    return std::nullopt;
  return pairs;
}

bool is_near(const NumberPair& pair, const RealStyle& style) {
  const long double size = std::max(1.0L, std::abs(value_of_number(pair.expected)));
  return (is_written_as_real(pair.expected) || style.drops_point) &&
         gap_of(pair) <= usual_tolerance * size;
}

bool rounds_to_expected(const NumberPair& pair, const RealStyle& style) {
  // As many as C++ prints by default.
  constexpr std::size_t usual_digits = 6;
  const bool is_rounded = (is_written_as_real(pair.expected) || style.drops_point) &&
                          (decimals_of(pair.expected) == style.decimals ||
                           significant_digits(pair.expected) >= usual_digits);
  return is_rounded && gap_of(pair) <= (0.5L + slack) * unit_of(pair.expected);
}

bool differs_in_last_digit(const NumberPair& pair) {
  return decimals_of(pair.expected) == decimals_of(pair.actual) &&
         gap_of(pair) < 1.5L * unit_of(pair.expected);
}

bool is_half_way(const NumberPair& pair, std::string_view precise) {
  const long double middle = (value_of_number(pair.expected) + value_of_number(pair.actual)) / 2;
  return std::abs(value_of_number(precise) - middle) <= slack * unit_of(pair.expected);
}

}  // namespace puri
