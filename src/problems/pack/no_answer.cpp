#include "problems/pack/no_answer.hpp"

#include <algorithm>
#include <cctype>
#include <set>

#include "problems/pack/references.hpp"

namespace puri {
namespace {

// Letters of other scripts may touch it, as in "null님".
bool has_whole_word(std::string_view text, std::string_view word) {
  const auto is_letter_at = [&](std::size_t at) {
    return at < text.size() && std::isalnum(static_cast<unsigned char>(text[at])) != 0;
  };
  for (std::size_t at = text.find(word); at < text.size(); at = text.find(word, at + 1)) {
    if (!is_letter_at(at - 1) && !is_letter_at(at + word.size())) return true;
  }
  return false;
}

bool is_meant(const PackPrograms& programs, std::string_view word, const RunContext& context) {
  const auto is_stored = [&](const auto& answered) {
    return has_whole_word(answered.second.answer, word);
  };
  if (std::ranges::any_of(small_answered_cases(programs.files), is_stored)) return true;
  const SourceFile& source =
      programs.program(programs.files.references.front(), context).value.source;
  return std::ranges::any_of(tokens_of(source), [&](const syntax::Token& one) {
    return one.is_string && has_whole_word(one.text, word);
  });
}

}  // namespace

std::string missing_value_in(const PackPrograms& programs, std::string_view input,
                             std::string_view answer, const RunContext& context) {
  // In a longer text of random letters, such a word may come by chance.
  constexpr std::size_t most_searched = 4 << 10;
  if (programs.files.has_proven_references || programs.files.references.empty()) return "";
  for (const char* word : {"null", "None", "undefined", "NaN"}) {
    if (has_whole_word(answer.substr(0, most_searched), word) && !contains(input, word) &&
        !is_meant(programs, word, context))
      return word;
  }
  return "";
}

bool holds_no_test(const Case& test) {
  static const std::set<std::string_view> endings{"0", "0 0", "0 0 0", "-1", "-1 -1", "-1 -1 -1"};
  return trim(test.answer).empty() && endings.contains(trim(test.input));
}

bool looks_like_no_answer(const Case& test) {
  static const std::set<std::string_view> infinities{"nan",
                                                     "-nan",
                                                     "inf",
                                                     "-inf",
                                                     "987654321",
                                                     "1000000000",
                                                     "1061109567",
                                                     "2147483647",
                                                     "-2147483648",
                                                     "4557430888798830399",
                                                     "9223372036854775807",
                                                     "1000000000000000000",
                                                     "1000000007"};
  std::string_view rest = test.answer;
  for (std::string_view word = take_word(rest); !word.empty(); word = take_word(rest)) {
    if (word.size() > 2 && infinities.contains(word)) return !contains(test.input, word);
  }
  return trim(test.answer).empty();
}

}  // namespace puri
