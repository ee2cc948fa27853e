#include "base/text.hpp"

#include <fmt/args.h>
#include <fmt/format.h>

#include <algorithm>
#include <optional>

#include "base/unicode.hpp"

namespace puri {
namespace {

enum class Ending { vowel, rieul, consonant };

// How `word` ends when it is read aloud in Korean.
std::optional<Ending> ending_of(std::string_view word) {
  const auto last = word.find_last_not_of("'\")] ");
  if (last == std::string_view::npos) return std::nullopt;
  const char32_t code = decode_all(word.substr(0, last + 1)).back();
  if (is_hangul(code)) {
    const auto final_jamo = (code - U'가') % 28;
    return final_jamo == 0 ? Ending::vowel : final_jamo == 8 ? Ending::rieul : Ending::consonant;
  }
  const auto among = [&](std::u32string_view set) { return set.find(code) != set.npos; };
  if (among(U"178lLrR")) return Ending::rieul;
  if (among(U"036mMnN")) return Ending::consonant;
  if (code < 0x80 && std::isalnum(static_cast<int>(code)) != 0) return Ending::vowel;
  return std::nullopt;
}

struct Value {
  Locale locale;
  std::string_view text;
};

}  // namespace
}  // namespace puri

template <>
struct fmt::formatter<puri::Value> {
  std::string_view choices;

  constexpr auto parse(format_parse_context& context) {
    const auto* end = std::find(context.begin(), context.end(), '}');
    choices = {context.begin(), end};
    return end;
  }
  auto format(const puri::Value& value, format_context& context) const {
    const auto word = choices.empty() ? "" : puri::agreeing_word(value.locale, value.text, choices);
    return fmt::format_to(context.out(), "{}{}", value.text, word);
  }
};

namespace puri {

std::string agreeing_word(Locale locale, std::string_view value, std::string_view choices) {
  const std::string first(choices.substr(0, choices.find('/')));
  const std::string second(choices.substr(first.size() + 1));
  if (locale == Locale::en) return " " + (value == "1" ? first : second);
  const auto ending = ending_of(value);
  if (!ending) return first + "(" + second + ")";
  const bool takes_first = first == "으로" ? ending == Ending::consonant : ending != Ending::vowel;
  return takes_first ? first : second;
}

Text& Text::operator+=(const Text& more) {
  en += more.en;
  ko += more.ko;
  return *this;
}

Text operator+(Text left, const Text& right) {
  left += right;
  return left;
}

Text join(const std::vector<Text>& parts, const Text& separator) {
  Text joined;
  for (const Text& part : parts) {
    if (!joined.empty() && !part.empty()) joined += separator;
    joined += part;
  }
  return joined;
}

std::string grouped(std::string digits) {
  const std::size_t sign = digits.starts_with('-') ? 1 : 0;
  for (std::size_t end = digits.size(); end > sign + 3; end -= 3) digits.insert(end - 3, ",");
  return digits;
}

Text fill_in(std::string_view en, std::string_view ko, std::initializer_list<TextArgument> values) {
  const auto fill = [&](Locale locale, std::string_view pattern) {
    fmt::dynamic_format_arg_store<fmt::format_context> store;
    for (const auto& [name, value] : values) {
      store.push_back(fmt::arg(name, Value{locale, value->in(locale)}));
    }
    return fmt::vformat(pattern, store);
  };
  Text text;
  text.en = fill(Locale::en, en);
  text.ko = fill(Locale::ko, ko);
  return text;
}

}  // namespace puri
