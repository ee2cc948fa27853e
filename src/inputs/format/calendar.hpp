#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

// Times and dates are numbers with a spelling of their own, so they sort, compare and shrink.
namespace puri::formats {

/// A time counts minutes or seconds from midnight, and a date counts days.
enum class Spelling : std::uint8_t { plain, minutes, seconds, dotted, dashed, slashed };

struct Moment {
  std::int64_t number = 0;
  Spelling spelling = Spelling::plain;
  std::size_t bytes = 0;
};

/// The `09:30`, `09:30:05`, `2024.02.29`, `2024-02-29` or `2024/02/29` that the text starts with.
std::optional<Moment> moment_at(std::string_view text);
/// Nothing unless the whole word is one, and has that spelling.
std::optional<std::int64_t> moment_in(std::string_view word, Spelling spelling);
std::string text_of_moment(std::int64_t number, Spelling spelling);

}  // namespace puri::formats
