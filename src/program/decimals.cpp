#include "program/decimals.hpp"

#include <algorithm>

#include "base/strings.hpp"

namespace puri {
namespace {

using Precisions = std::vector<std::string_view>;

// As in "%8.2lf", "{:.2f}" and "{:.2}".
void add_precisions_of_format(std::string_view text, Precisions& found) {
  for (std::size_t point = text.find('.'); point < text.size(); point = text.find('.', point + 1)) {
    const std::size_t opening = text.find_last_not_of("0123456789-+", point - 1);
    const std::size_t end = text.find_first_not_of("0123456789", point + 1);
    const std::size_t letter = text.find_first_not_of("lL", end);
    if (end == point + 1 || letter >= text.size()) continue;
    if (contains("%:\"'", text.substr(opening, 1)) && contains("f}", text.substr(letter, 1)))
      found.push_back(text.substr(point + 1, end - point - 1));
  }
}

// The last word within the brackets that open at `at`, if it is an argument by itself.
std::string_view last_argument(const syntax::Tokens& tokens, std::size_t at,
                               std::string_view after) {
  for (int depth = 0; at < tokens.size(); ++at) {
    if (tokens[at].text == "(") ++depth;
    if (tokens[at].text == ")" && --depth == 0)
      return tokens[at - 2].text == after ? tokens[at - 1].text : "";
  }
  return "";
}

}  // namespace

std::string with_more_decimals(const SourceFile& source) {
  const std::string& code = source.code;
  constexpr int added_decimals = 6;
  const syntax::Tokens tokens = tokens_of(source);
  Precisions found;
  for (std::size_t i = 0; i < tokens.size(); ++i) {
    const std::string_view text = tokens[i].text;
    if (tokens[i].is_string) add_precisions_of_format(text, found);
    if (text_at(tokens, i + 1) != "(") continue;
    if (is_one_of(text, "setprecision precision toFixed"))
      found.push_back(last_argument(tokens, i + 1, "("));
    if (text == "round") found.push_back(last_argument(tokens, i + 1, ","));
  }
  std::erase_if(found, [](std::string_view digits) {
    return digits.empty() || digits.size() > 2 ||
           digits.find_first_not_of("0123456789") != std::string::npos;
  });
  // From the end, so that the places of the others hold.
  std::ranges::sort(found, std::greater(), [](std::string_view digits) { return digits.data(); });
  std::string changed = code;
  for (const std::string_view digits : found) {
    changed.replace(digits.data() - code.data(), digits.size(),
                    std::to_string(std::stoi(std::string(digits)) + added_decimals));
  }
  return changed;
}

}  // namespace puri
