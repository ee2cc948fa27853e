#include "problems/answers.hpp"

#include <algorithm>

#include "base/strings.hpp"

namespace puri {

std::set<std::string> gist_of_answer(std::string_view answer) {
  std::set<std::string> lines;
  for (std::string& line : split(answer, '\n')) {
    // A function's result is JSON.
    std::ranges::replace_if(
        line,
        [](char letter) {
          return contains("[],", {&letter, 1});
        },
        ' ');
    Words words = words_of(line);
    std::erase_if(words, [](const std::string& word) {
      return word == "Case" || word.ends_with(':') ||
             (word.starts_with('#') && word.find_first_of("0123456789") == 1);
    });
    words.erase(std::unique(words.begin(), words.end()), words.end());
    std::string gist;
    for (const std::string& word : words) gist += (gist.empty() ? "" : " ") + word;
    lines.insert(std::move(gist));
  }
  return lines;
}

bool are_of_different_kinds(std::string_view expected, std::string_view actual) {
  const auto is_numbers = [](std::string_view text) {
    return !trim(text).empty() && text.find_first_not_of("0123456789-. \r\n") == std::string::npos;
  };
  const auto is_words = [](std::string_view text) {
    return !trim(text).empty() && text.find_first_of("0123456789") == std::string::npos;
  };
  return (is_numbers(expected) && is_words(actual)) || (is_words(expected) && is_numbers(actual));
}

}  // namespace puri
