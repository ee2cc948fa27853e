#pragma once

#include "inputs/format/syntax.hpp"
#include "inputs/request.hpp"

namespace puri::formats {

/// No input has more. Five characters of a word count as one value.
inline constexpr std::int64_t most_values = 5'000'000;

struct Drawn {
  Value input;
  /// It is as large as the format allows.
  bool is_full = false;
  /// The length of its longest list, or else its largest number.
  std::int64_t items = 0;
};

/// An input that has the format. Nothing if none came of a bounded search.
std::optional<Drawn> draw_input(const Format& format, const inputs::CaseRequest& request);

/// Throws BadInput, at the item to blame, if no input is found or the largest is too large.
void require_feasible(const Format& format);

/// Whether it is a list of whole tests, of which the largest input has one.
bool is_list_of_tests(const Format& format, const Item& item);

}  // namespace puri::formats
