#include "inputs/format/syntax.hpp"

#include <charconv>

#include "base/unicode.hpp"
#include "inputs/format/scope.hpp"
#include "inputs/validator/spelling.hpp"

namespace puri::formats {

std::strong_ordering compare(const Value& a, const Value& b) {
  if (a.number != b.number) return a.number <=> b.number;
  if (a.word != b.word) return a.word <=> b.word;
  return std::lexicographical_compare_three_way(a.items.begin(), a.items.end(), b.items.begin(),
                                                b.items.end(), compare);
}

std::optional<std::int64_t> integer_in(std::string_view word) {
  std::int64_t number = 0;
  std::from_chars(word.data(), word.data() + word.size(), number);
  return std::to_string(number) == word ? std::optional(number) : std::nullopt;
}

std::string text_of_number(const Item& item, const Value& value) {
  if (item.spelling != Spelling::plain) return text_of_moment(value.number, item.spelling);
  return value.word.empty() ? inputs::with_decimals(value.number, item.decimals) : value.word;
}

std::optional<Value> number_in(const Item& item, std::string_view word) {
  std::optional<std::int64_t> units =
      item.spelling == Spelling::plain ? integer_in(word) : moment_in(word, item.spelling);
  if (item.decimals == 0) return units ? std::optional(Value{*units}) : std::nullopt;
  // It keeps its own spelling, since it may have other decimals than the format makes.
  std::string spelt(word);
  char* end = nullptr;
  const Number real = std::strtold(spelt.c_str(), &end);
  if (word.empty() || word.find_first_not_of("-.0123456789") != std::string_view::npos ||
      *end != '\0')
    return std::nullopt;
  units = units_of(real, item.decimals);
  return units ? std::optional(Value{*units, std::move(spelt)}) : std::nullopt;
}

bool has_numbers(const Item& choice) {
  return std::ranges::all_of(choice.words,
                             [](const std::string& word) { return integer_in(word).has_value(); });
}

Value chosen(const std::string& word) { return {integer_in(word).value_or(0), word}; }

BadInput fault_at(std::string_view text, std::size_t at, const Text& why) {
  constexpr std::size_t most_before = 60;
  constexpr std::size_t most_after = 30;
  at = std::min(at, text.size());
  const std::string_view head = text.substr(0, at);
  const std::string_view before = head.substr(head.rfind('\n') + 1);
  const std::string_view rest = text.substr(at, std::min(text.find('\n', at) - at, 4 * most_after));
  const std::u32string letters = decode_all(before);
  std::string shown = letters.size() > most_before ? "…" : "";
  for (std::size_t i = letters.size() - std::min(letters.size(), most_before); i < letters.size();
       ++i)
    shown += encode(letters[i]);
  return {static_cast<std::uint64_t>(1 + std::ranges::count(head, '\n')),
          letters.size() + 1,
          why,
          {printable(shown), shortened(printable(rest), most_after)}};
}

}  // namespace puri::formats
