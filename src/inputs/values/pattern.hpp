#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

// The patterns of testlib, such as `[a-z]{1,100}` and `YES|NO`.
namespace puri::inputs {

/// The length of `+` and `*`.
inline constexpr std::int64_t endless = INT32_MAX;

struct Piece {
  /// The printable ones, in order.
  std::string characters;
  std::int64_t least = 1;
  std::int64_t most = 1;
};

using Form = std::vector<Piece>;
/// A text may take any one of the forms. There is at least one.
using Pattern = std::vector<Form>;

/// It takes any bytes. As in testlib, a space counts only after a backslash.
Pattern parse_pattern(std::string_view source);

/// As in testlib, each piece takes all that it can and never gives any back.
bool matches(const Pattern& pattern, std::string_view text);

/// Whether some piece may have more than one length.
bool can_stretch(const Pattern& pattern);
/// The texts of a pattern such as `push|pop`. Empty for any other kind.
std::vector<std::string> words_in(const Pattern& pattern);

std::int64_t shortest(const Form& form);
std::int64_t longest(const Form& form);

}  // namespace puri::inputs
