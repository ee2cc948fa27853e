#include "inputs/format/calendar.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <chrono>

namespace puri::formats {
namespace {

constexpr std::pair<Spelling, char> date_signs[] = {
    {Spelling::dotted, '.'}, {Spelling::dashed, '-'}, {Spelling::slashed, '/'}};

// In the mould, `9` stands for any digit. No further digit may follow.
bool starts_like(std::string_view text, std::string_view mould) {
  const auto is_digit = [](char letter) { return letter >= '0' && letter <= '9'; };
  const auto fits = [&](char letter, char wanted) {
    return wanted == '9' ? is_digit(letter) : letter == wanted;
  };
  return std::ranges::equal(text.substr(0, mould.size()), mould, fits) &&
         (text.size() == mould.size() || !is_digit(text[mould.size()]));
}

}  // namespace

std::optional<Moment> moment_at(std::string_view text) {
  const auto digits = [&](std::size_t at, std::size_t count) {
    return std::stoi(std::string(text.substr(at, count)));
  };
  if (starts_like(text, "99:99") && digits(3, 2) < 60) {
    const std::int64_t minutes = 60 * digits(0, 2) + digits(3, 2);
    if (starts_like(text, "99:99:99") && digits(6, 2) < 60)
      return Moment{60 * minutes + digits(6, 2), Spelling::seconds, 8};
    return Moment{minutes, Spelling::minutes, 5};
  }
  for (const auto& [spelling, sign] : date_signs) {
    if (!starts_like(text, fmt::format("9999{0}99{0}99", sign))) continue;
    const auto date = std::chrono::year(digits(0, 4)) / digits(5, 2) / digits(8, 2);
    if (date.ok())
      return Moment{std::chrono::sys_days(date).time_since_epoch().count(), spelling, 10};
  }
  return std::nullopt;
}

std::optional<std::int64_t> moment_in(std::string_view word, Spelling spelling) {
  const auto moment = moment_at(word);
  if (!moment || moment->bytes != word.size() || moment->spelling != spelling) return std::nullopt;
  return moment->number;
}

std::string text_of_moment(std::int64_t number, Spelling spelling) {
  if (spelling == Spelling::minutes) return fmt::format("{:02}:{:02}", number / 60, number % 60);
  if (spelling == Spelling::seconds)
    return fmt::format("{:02}:{:02}:{:02}", number / 3600, number / 60 % 60, number % 60);
  // A day beyond any year of four digits does not read back, and so is never used.
  constexpr std::int64_t furthest = 4'000'000;
  const std::chrono::year_month_day date{
      std::chrono::sys_days(std::chrono::days(std::clamp(number, -furthest, furthest)))};
  const char sign =
      std::ranges::find(date_signs, spelling, &std::pair<Spelling, char>::first)->second;
  return fmt::format("{1:04}{0}{2:02}{0}{3:02}", sign, static_cast<int>(date.year()),
                     static_cast<unsigned>(date.month()), static_cast<unsigned>(date.day()));
}

}  // namespace puri::formats
