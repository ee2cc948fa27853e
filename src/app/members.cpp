#include "app/members.hpp"

#include <algorithm>
#include <set>

#include "base/strings.hpp"
#include "base/unicode.hpp"

namespace puri {
namespace {

// A word that marks a problem or a version, and names nobody.
bool is_filler(const std::string& word) {
  static const std::set<std::string> fillers{
      "",        "boj", "bj",          "baekjoon",     "백준",  "번",    "main",   "v",   "ver",
      "version", "try", "copy",        "fix",          "fixed", "final", "retry",  "new", "old",
      "pg",      "pgs", "programmers", "프로그래머스", "수정",  "최종",  "복사본", "풀이"};
  std::string letters = fold(word);
  std::erase_if(letters, [](char c) { return c >= '0' && c <= '9'; });
  return fillers.contains(letters);
}

}  // namespace

std::string member_in_name(const std::string& name, const std::string& problem,
                           const FindProblem& find) {
  std::string text = problem.empty() ? name : replace_all(name, problem, "_");
  for (const char* mark : {"boj_", "BOJ_", "Boj_", "백준_", "_번"})
    text = replace_all(text, mark, "_");
  std::ranges::replace_if(
      text,
      [](char c) {
        return contains("-. ()[]", {&c, 1});
      },
      '_');
  std::string member;
  for (const std::string& word : split(text, '_')) {
    if (!is_filler(word) && !find(word)) member += (member.empty() ? "" : " ") + word;
  }
  return member;
}

}  // namespace puri
