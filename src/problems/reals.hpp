#pragma once

#include <optional>
#include <string_view>

#include "base/strings.hpp"

// Real numbers in an output, which two right programs may well print differently.
namespace puri {

inline constexpr double usual_tolerance = 1e-6;

/// How a reference writes them.
struct RealStyle {
  /// Set if it always prints so many decimals.
  std::optional<std::size_t> decimals;
  /// It prints reals, but never one such as 3.0, so a 3 may be a real too.
  bool drops_point = false;

  /// A statement has most likely asked for just these decimals.
  [[nodiscard]] bool is_exact() const { return decimals && *decimals <= 5; }
};

RealStyle style_of(const Words& answers);

/// Two numbers that stand at the same place, and are spelt differently.
struct NumberPair {
  /// Among the output's numbers.
  std::size_t index;
  std::string_view expected;
  std::string_view actual;
};

/// Nothing if the outputs differ in anything else, or in two integers.
std::optional<std::vector<NumberPair>> differing_reals(std::string_view expected,
                                                       std::string_view actual);

std::vector<std::string_view> printed_numbers(std::string_view text);

/// Whether it is within the usual tolerance, absolutely or relatively.
bool is_near(const NumberPair& pair, const RealStyle& style);

/// Whether the reference has rounded its number, and the other one rounds to it.
bool rounds_to_expected(const NumberPair& pair, const RealStyle& style);

/// Whether both have the same decimals, and differ by one in the last at most.
bool differs_in_last_digit(const NumberPair& pair);

/// Whether a value, given with more digits, lies half way between the two.
bool is_half_way(const NumberPair& pair, std::string_view precise);

long double value_of_number(std::string_view number);

}  // namespace puri
