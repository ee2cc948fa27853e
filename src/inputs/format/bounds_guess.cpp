#include <set>

#include "inputs/format/propose.hpp"
#include "inputs/format/syntax.hpp"

namespace puri::formats {
namespace {

// The least power of ten, from 10 up, that is not below it.
std::string round_above(Number number, int decimals) {
  int zeros = 1;
  for (Number power = 10; power < number && zeros < 18; power *= 10) ++zeros;
  if (number > 1e18L) return std::to_string(INT64_MAX);
  if (zeros > 4 && decimals == 0) return "10^" + std::to_string(zeros);
  return "1" + repeat("0", zeros) + (decimals > 0 ? "." + repeat("0", decimals) : "");
}

constexpr std::string_view usual_spans[] = {"a-z", "A-Z", "0-9"};

// A few capitals or signs are a picture's or a code's own. Otherwise each letter stands for its
// kind.
std::string class_of(const Words& words) {
  std::set<char> letters;
  for (const std::string& word : words) letters.insert(word.begin(), word.end());
  constexpr std::size_t few = 4;
  const auto is_small = [](char letter) { return letter >= 'a' && letter <= 'z'; };
  const bool is_few =
      letters.size() <= few && (std::ranges::none_of(letters, is_small) || letters.contains('.'));
  for (const std::string_view span : usual_spans) {
    const auto is_within = [&](char letter) { return letter >= span[0] && letter <= span[2]; };
    if (is_few || std::ranges::none_of(letters, is_within)) continue;
    for (char letter = span[0]; letter <= span[2]; ++letter) letters.insert(letter);
  }
  return letters.empty() ? "[a-z]"
                         : class_of_characters(std::string(letters.begin(), letters.end()));
}

// An integer or a real number with nothing needless, such as a leading zero.
bool is_plain_number(std::string_view word) {
  const std::size_t point = word.find('.');
  if (point == std::string_view::npos) return integer_in(word).has_value();
  const std::string_view decimals = word.substr(point + 1);
  return (word.substr(0, point) == "-0" || integer_in(word.substr(0, point))) &&
         !decimals.empty() && decimals.find_first_not_of("0123456789") == std::string_view::npos;
}

}  // namespace

std::string class_of_characters(std::string_view characters) {
  std::set<char> letters(characters.begin(), characters.end());
  std::string members;
  for (const std::string_view span : usual_spans) {
    const auto is_within = [&](char letter) { return letter >= span[0] && letter <= span[2]; };
    if (std::ranges::count_if(letters, is_within) <= span[2] - span[0]) continue;
    std::erase_if(letters, is_within);
    members += span;
  }
  for (const char letter : letters)
    members.append(contains("\\]-^/[", {&letter, 1}) ? "\\" : "") += letter;
  return "[" + members + "]";
}

std::string guess_moments(const Words& words) {
  const auto [first, last] = std::ranges::minmax(words);
  const Spelling spelling = moment_at(first).value().spelling;
  if (spelling == Spelling::minutes) return "00:00.." + std::max<std::string>(last, "23:59");
  if (spelling == Spelling::seconds) return "00:00:00.." + std::max<std::string>(last, "23:59:59");
  const char sign = first[4];
  return first.substr(0, 5) + "01" + sign + "01.." + last.substr(0, 5) + "12" + sign + "31";
}

std::string guess_pattern(const Words& words, const std::string& length) {
  std::size_t shortest = 1;
  std::size_t longest = 0;
  for (const std::string& word : words) {
    shortest = std::min(shortest, word.size());
    longest = std::max(longest, word.size());
  }
  const std::string lengths = std::to_string(shortest) + "," + round_above(longest, 0);
  return "/" + class_of(words) + "{" + (length.empty() ? lengths : length) + "}/";
}

std::string guess_bounds(const Words& words, const std::string& length) {
  constexpr std::size_t few_words = 6;
  if (length.empty() && std::ranges::all_of(words, is_plain_number)) {
    Number least = 1;
    Number most = 0;
    std::size_t decimals = 0;
    for (const std::string& word : words) {
      const Number number = std::strtold(word.c_str(), nullptr);
      least = std::min(least, number);
      most = std::max(most, std::abs(number));
      if (contains(word, ".")) decimals = std::max(decimals, word.size() - word.find('.') - 1);
    }
    const bool is_binary = least == 0 && most == 1 && decimals == 0 && words.size() > few_words;
    const std::string high =
        is_binary ? "1" : round_above(most, static_cast<int>(std::min<std::size_t>(decimals, 9)));
    return (least < 0 ? "-" + high : least < 1 ? "0" : "1") + ".." + high;
  }
  const std::set<std::string> different(words.begin(), words.end());
  const auto is_ascii = [](const std::string& word) {
    return std::ranges::all_of(
        word, [](char letter) { return static_cast<unsigned char>(letter) < 0x80; });
  };
  const auto has_sign = [](const std::string& word) {
    return word.find_first_of("|,}#\"'") != std::string::npos;
  };
  const bool is_choice =
      length.empty() && different.size() <= few_words && 2 * different.size() <= words.size();
  if ((!is_choice && std::ranges::all_of(words, is_ascii)) || std::ranges::any_of(words, has_sign))
    return guess_pattern(words, length);
  std::string choices;
  for (const std::string& word : different) choices += (choices.empty() ? "{" : "|") + word;
  return choices + "}";
}

}  // namespace puri::formats
