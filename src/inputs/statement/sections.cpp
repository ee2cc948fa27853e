#include "inputs/statement/sections.hpp"

#include <algorithm>

#include "base/unicode.hpp"

namespace puri::statements {
namespace {

enum class Section { story, rules, other };

std::optional<Section> section_headed_by(std::string_view line) {
  constexpr std::size_t longest_heading = 80;
  if (line.size() > longest_heading) return std::nullopt;
  std::string name = fold(line);
  // "입력 #1" heads an example.
  const bool is_numbered = !name.empty() && name.back() >= '0' && name.back() <= '9';
  std::erase_if(name, [](char letter) { return contains("#[]*:.<> \t0123456789", {&letter, 1}); });
  if (is_one_of(name,
                "제한사항 제한조건 제한 제약사항 제약조건 입력 입력형식 입력조건 입력설명 "
                "constraints input inputformat inputspecification limits"))
    return is_numbered ? Section::other : Section::rules;
  if (is_one_of(name, "문제 문제설명 problem problemstatement description")) return Section::story;
  const bool is_other =
      is_one_of(name,
                "출력 출력형식 출력조건 출력설명 조건 힌트 노트 출처 output outputformat "
                "outputspecification note notes hint example examples 예제 예시") ||
      std::ranges::any_of(words_of("입출력예 예제입력 예제출력 입력예 정확성테스트 효율성테스트 "
                                   "테스트케이스구성 제한시간안내 sampleinput sampleoutput"),
                          [&](const std::string& start) { return name.starts_with(start); });
  return is_other ? std::optional(Section::other) : std::nullopt;
}

// The signs as a keyboard has them.
std::string plain_signs(std::string text) {
  constexpr std::pair<std::string_view, std::string_view> spellings[] = {
      {"\\leq", "≤"},   {"\\left", ""},   {"\\right", ""},  {"\\le", "≤"},   {"\\geq", "≥"},
      {"\\ge", "≥"},    {"\\lt", "<"},    {"\\gt", ">"},    {"\\neq", "≠"},  {"\\ne", "≠"},
      {"\\times", "×"}, {"\\cdots", "…"}, {"\\ldots", "…"}, {"\\dots", "…"}, {"\\cdot", "×"},
      {"\\min", "min"}, {"\\max", "max"}, {"\\,", ""},      {"\\ ", ""},     {"{,}", ","},
      {"\\(", ""},      {"\\)", ""},      {"≦", "≤"},       {"≧", "≥"},      {"＜", "<"},
      {"＞", ">"},      {"−", "-"},       {"–", "-"},       {"∼", "~"},      {"～", "~"},
      {"“", "\""},      {"”", "\""},      {"‘", "'"},       {"’", "'"},      {"\u00A0", " "},
      {"\u2009", ""},   {"\u200B", ""},   {"`", ""},        {"**", ""}};
  for (const auto& [typed, plain] : spellings) text = replace_all(text, typed, plain);
  // One alone is a character of the input, and not the start of a formula.
  if (std::ranges::count(text, '$') % 2 == 0) std::erase(text, '$');
  return text;
}

// A full stop ends a sentence if a space follows it, unless it is quoted or one of a few dots.
void add_sentences(std::string_view line, Words& sentences) {
  std::size_t start = 0;
  bool is_quoted = false;
  int depth = 0;
  for (std::size_t i = 0; i < line.size(); ++i) {
    if (line[i] == '"') is_quoted = !is_quoted;
    if (!is_quoted) depth = std::max(0, depth + (line[i] == '(' ? 1 : line[i] == ')' ? -1 : 0));
    const bool is_stop = line.substr(i).starts_with(". ") && i > 0 && line[i - 1] != '.' &&
                         line[i - 1] != ' ' && !is_quoted && depth == 0;
    if (!is_stop && i + 1 < line.size()) continue;
    const std::string_view sentence = trim(line.substr(start, i + 1 - start));
    if (!sentence.empty()) sentences.emplace_back(sentence);
    start = i + 1;
  }
}

}  // namespace

bool is_heading(std::string_view line) { return section_headed_by(line).has_value(); }

Sections sections_of(std::string_view statement) {
  Sections sections;
  Section section = Section::story;
  bool has_rules = false;
  for (const std::string& typed :
       split(replace_all(replace_all(compose(statement), "\n이하", " 이하"), "\n이상", " 이상"),
             '\n')) {
    const std::string plain = plain_signs(typed);
    std::string_view line = trim(plain);
    for (const std::string_view bullet : {"- ", "* ", "• ", "· "}) {
      if (line.starts_with(bullet)) line = trim(line.substr(bullet.size()));
    }
    if (const auto headed = section_headed_by(line)) {
      section = *headed;
      has_rules = has_rules || section == Section::rules;
      continue;
    }
    const bool is_table_row =
        (contains(line, " | ") || contains(line, "\t")) && !contains(line, "≤");
    if (is_table_row || section == Section::other || line.starts_with("> ")) continue;
    add_sentences(line, section == Section::rules ? sections.rules : sections.story);
  }
  if (!has_rules) std::swap(sections.story, sections.rules);
  return sections;
}

}  // namespace puri::statements
