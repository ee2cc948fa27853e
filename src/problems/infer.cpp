#include "problems/infer.hpp"

#include <algorithm>
#include <array>
#include <cctype>

#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "problems/texts.hpp"

namespace puri {
namespace {

constexpr std::size_t nearest_parts = 4;
constexpr const char* digits = "0123456789";

bool is_letter_at(const std::string& text, std::size_t at) {
  return at < text.size() && std::isalpha(static_cast<unsigned char>(text[at])) != 0;
}

constexpr std::array other_sites{"swea",    "sw expert", "프로그래머스", "programmers",
                                 "pg_",     "pgs",       "leetcode",     "codeforces",
                                 "atcoder", "jungol",    "정올",         "codetree"};

// As a word of its own: a sweater is not SWEA.
std::string other_site_in(const std::string& part) {
  for (const std::string_view site : other_sites) {
    const std::size_t at = part.find(site);
    if (at == std::string::npos || is_letter_at(part, at - 1)) continue;
    if (!is_one_of(site, "swea pgs") || !is_letter_at(part, at + site.size()))
      return std::string(site);
  }
  return "";
}

// BaekjoonHub writes "ID. TITLE/TITLE", and a title may hold any number or name.
void drop_hub_title(Words& parts) {
  if (parts.size() < 2) return;
  const std::size_t dot = parts[1].find_first_not_of(digits);
  if (dot == 0 || dot == std::string::npos || parts[1].substr(dot) != ". " + parts[0]) return;
  parts[0] = parts[1].substr(0, dot + 2);
  parts[1].clear();
}

bool is_month_and_day(int number) {
  return number / 100 >= 1 && number / 100 <= 12 && number % 100 >= 1 && number % 100 <= 31;
}

struct Numbers {
  Words likely;
  /// These could as well be a year, or a month and a day.
  Words doubtful;
};

Numbers numbers_in(const std::string& part, const FindProblem& find) {
  Numbers numbers;
  for (std::size_t at = part.find_first_of(digits), end = 0; at != std::string::npos;
       at = part.find_first_of(digits, end)) {
    end = std::min(part.find_first_not_of(digits, at), part.size());
    // Six digits are more often a date, so only a known problem's count.
    if (end - at == 6 && find("programmers-" + part.substr(at, 6)))
      numbers.likely.push_back(part.substr(at, 6));
    if (end - at < 4 || end - at > 5) continue;
    const int number = std::stoi(part.substr(at, end - at));
    std::string before = part.substr(0, at);
    before.erase(before.find_last_not_of("_- .#") + 1);
    const std::string after = part.substr(end);
    const bool is_year = number >= 2010 && number <= 2040;
    const bool starts_date = is_year && after.size() >= 3 && contains("-._", after.substr(0, 1)) &&
                             after.find_first_not_of(digits, 1) > 1 &&
                             std::min(after.find_first_not_of(digits, 1), after.size()) <= 3;
    if (number < 1000 || starts_date || after.starts_with("년")) continue;
    const bool marked = before.ends_with("boj") || before.ends_with("bj") ||
                        before.ends_with("백준") || after.starts_with("번") ||
                        after.starts_with(". ") || end - at == 5;
    (marked || !(is_year || is_month_and_day(number)) ? numbers.likely : numbers.doubtful)
        .push_back(std::to_string(number));
  }
  return numbers;
}

Words known_among(const Words& names, const FindProblem& find) {
  Words ids;
  for (const std::string& name : names) {
    const auto id = find(name);
    if (id && std::ranges::count(ids, *id) == 0) ids.push_back(*id);
  }
  return ids;
}

// A title must be a whole phrase: "행렬 곱셈" is not 행렬. A lone 2 belongs to the phrase before
// it.
Words titles_in(const std::string& part, const FindProblem& find) {
  std::string text = replace_all(replace_all(part, "_2_", "2_"), "_(2)", "2");
  if (text.ends_with("_2")) text.erase(text.size() - 2, 1);
  std::ranges::replace_if(
      text,
      [](char c) {
        return contains("_-.[]", {&c, 1});
      },
      '/');
  Words phrases;
  // The id of a problem that the user has added may have any of those signs.
  if (part.find_first_not_of(digits) != std::string::npos) phrases.push_back(part);
  for (const std::string& phrase : split(text, '/')) {
    const std::size_t start = phrase.find_first_not_of(" 0123456789");
    if (start != std::string::npos) phrases.push_back(phrase.substr(start));
  }
  return known_among(phrases, find);
}

// A problem of another site is known only if the user has added it.
Inference on_other_site(std::string site, const Words& parts, const FindProblem& find) {
  const bool is_programmers = is_one_of(site, "프로그래머스 programmers pg_ pgs");
  const std::string prefix = is_programmers           ? "programmers-"
                             : site.starts_with("sw") ? "swea-"
                                                      : "?";
  for (std::size_t i = 0; i < std::min<std::size_t>(parts.size(), 2); ++i) {
    const std::string& part = parts[i];
    const std::size_t start = std::min(part.find_first_of(digits), part.size());
    const std::string number = part.substr(start, part.find_first_not_of(digits, start) - start);
    if (const auto id = find(prefix + number)) return {{*id}};
    if (number != part && find(part) == part) return {{part}};
  }
  return {.other_site = std::move(site)};
}

}  // namespace

Words problems_numbered(const std::string& number, const FindProblem& find, const FindForm& form) {
  const auto plain = find(number);
  const auto programmers = find("programmers-" + number);
  const Form own = programmers ? form() : Form::program;
  Words ids;
  if (plain && own != Form::function) ids.push_back(*plain);
  if (programmers && own != Form::program) ids.push_back(*programmers);
  return ids;
}

Inference infer_problem(const std::filesystem::path& path, const FindProblem& find,
                        const FindForm& form) {
  Words parts;
  for (const std::filesystem::path& part : path.parent_path() / path.stem())
    parts.insert(parts.begin(), fold(as_utf8(part.string())));
  drop_hub_title(parts);
  bool is_of_baekjoon = false;
  for (const std::string& part : parts) {
    if (std::string site = other_site_in(part); !site.empty())
      return on_other_site(std::move(site), parts, find);
    // What is above a folder of BOJ problems does not matter.
    is_of_baekjoon = contains(part, "boj") || contains(part, "백준") || contains(part, "baekjoon");
    if (is_of_baekjoon) break;
  }
  const auto numbered = [&](const Words& numbers) {
    Words ids;
    for (const std::string& number : numbers)
      std::ranges::copy(is_of_baekjoon ? Words{number} : problems_numbered(number, find, form),
                        std::back_inserter(ids));
    return known_among(ids, find);
  };
  parts.resize(std::min(parts.size(), nearest_parts));

  // The nearest likely number decides, then the nearest title, then a number that may be a date.
  Words titles;
  Words doubtful;
  for (std::size_t i = 0; i < parts.size(); ++i) {
    Numbers numbers = numbers_in(parts[i], find);
    if (titles.empty()) titles = titles_in(parts[i], find);
    if (i == 0 && numbers.likely.empty() && titles.empty()) numbers.likely = numbers.doubtful;
    if (Words ids = numbered(numbers.likely); !ids.empty()) return {std::move(ids)};
    // Far above the file, an unknown number is more likely something else than its problem.
    // Nor does the number in a name such as kim1234 outweigh a title in the file's own name.
    const bool is_name = !titles.empty() && i > 0 &&
                         is_letter_at(parts[i], parts[i].find_first_of(digits) - 1) &&
                         !contains(parts[i], "boj");
    const bool decides =
        !is_name && numbers.likely != numbers.doubtful && (i <= 1 || titles.empty());
    if (!numbers.likely.empty() && decides) return {.unknown_number = numbers.likely.front()};
    if (doubtful.empty()) doubtful = numbers.doubtful;
    if (i == 0 && !doubtful.empty() && titles.empty()) return {.unknown_number = doubtful.front()};
  }
  if (!titles.empty()) return {titles};
  Inference inference{known_among(doubtful, find)};
  if (inference.candidates.empty() && !doubtful.empty())
    inference.unknown_number = doubtful.front();
  return inference;
}

bool names_other_site(const std::string& name) {
  const std::string folded = fold(name);
  return std::ranges::count(other_sites, folded) > 0 || folded.starts_with("sw expert");
}

Text why_unclear(const Inference& inference) {
  const auto& ids = inference.candidates;
  if (!inference.other_site.empty()) return msg::other_site(inference.other_site);
  if (!ids.empty()) return msg::ambiguous_path(join({ids.begin(), ids.end()}, ", "));
  return inference.unknown_number.empty() ? msg::no_problem_in_path()
                                          : msg::number_not_known(inference.unknown_number);
}

}  // namespace puri
