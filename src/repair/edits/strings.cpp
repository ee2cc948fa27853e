#include <algorithm>
#include <set>

#include "base/unicode.hpp"
#include "repair/edits/editor.hpp"

namespace puri::edits {
namespace {

// A literal, in pieces. Its content is as the source spells it.
struct Literal {
  Editor& editor;
  const Node& node;
  std::size_t from;
  std::string content;

  void set(Kind kind, double cost, const std::string& text) const {
    if (text == content) return;
    editor.add(kind, cost, node, {{node.begin + from, node.begin + from + content.size(), text}});
  }
};

// Whether a program's output may go into a literal as it stands.
bool is_quotable(std::string_view text) {
  constexpr std::size_t longest = 120;
  return text.size() <= longest && printable(text) == text &&
         text.find_first_of("\"'\\{}%") == std::string::npos;
}

std::string recased(std::string text, int (*change)(int)) {
  for (std::size_t i = 0; i < text.size(); ++i) {
    if (text[i] == '\\' || text[i] == '%') {
      ++i;
    } else if (text[i] > 0) {
      text[i] = static_cast<char>(change(text[i]));
    }
  }
  return text;
}

std::pair<std::string, std::string> first_wrong_lines(const Clues& clues) {
  const Words expected = split(clues.expected, '\n');
  const Words actual = split(clues.actual, '\n');
  const auto [right, given] = std::ranges::mismatch(expected, actual, {}, trim_end, trim_end);
  return {right == expected.end() ? "" : std::string(trim_end(*right)),
          given == actual.end() ? "" : std::string(trim_end(*given))};
}

// Makes in the literal the change that would turn the wrong line of output into the right one.
void follow_difference(const Literal& literal) {
  const auto [right, given] = first_wrong_lines(literal.editor.clues);
  const std::size_t start = std::ranges::mismatch(right, given).in1 - right.begin();
  std::size_t end = 0;
  while (start + end < std::min(right.size(), given.size()) &&
         right.rbegin()[end] == given.rbegin()[end])
    ++end;
  const std::string wanted = right.substr(start, right.size() - start - end);
  const std::string unwanted = given.substr(start, given.size() - start - end);
  if (!is_quotable(wanted) || !is_utf8(unwanted)) return;
  constexpr std::size_t most_context = 4;
  const std::string before = given.substr(0, start).substr(start - std::min(start, most_context));
  const std::string after = given.substr(given.size() - end, most_context);
  const std::string& content = literal.content;
  for (std::size_t at = content.find(unwanted); at != std::string::npos;
       at = content.find(unwanted, at + 1)) {
    const std::string head = content.substr(0, at);
    const std::string tail = content.substr(at + unwanted.size());
    const bool fits_before =
        !before.empty() && !head.empty() && (head.ends_with(before) || before.ends_with(head));
    const bool fits_after =
        !after.empty() && !tail.empty() && (tail.starts_with(after) || after.starts_with(tail));
    if (fits_before || fits_after || (!unwanted.empty() && unwanted == content))
      literal.set(Kind::wording, 2, head + wanted + tail);
  }
}

void reword(const Literal& literal) {
  const Clues& clues = literal.editor.clues;
  const std::string& content = literal.content;
  const std::string bare =
      content.ends_with("\\n") ? content.substr(0, content.size() - 2) : content;
  const std::string ending = content.substr(bare.size());
  const bool was_printed = !trim(bare).empty() && contains(clues.actual, bare);
  Words answers = clues.stock_answers;
  answers.push_back(first_wrong_lines(clues).first);
  for (const std::string& answer : answers) {
    if (!was_printed || !is_quotable(answer)) continue;
    literal.set(Kind::wording, fold(answer) == fold(bare) ? 0.3 : 2.6, answer + ending);
  }
  literal.set(Kind::wording, 3, recased(content, std::toupper));
  literal.set(Kind::wording, 3, recased(content, std::tolower));
  // A word or a letter that the input has, for one that it never could.
  std::set<std::string> pieces;
  const std::string sample = clues.input.substr(0, 200) + " " + clues.expected.substr(0, 50);
  if (decode_all(content).size() == 1) {
    for (const char32_t code : decode_all(sample)) pieces.insert(encode(code));
    for (const int step : {1, -1}) pieces.insert(encode(decode(content).code + step));
  } else if (!content.empty() && content.size() < 20) {
    for (const std::string& word : nearest(content, words_of(sample))) pieces.insert(word);
  }
  for (const std::string& piece : pieces) {
    if (is_quotable(piece)) literal.set(Kind::wording, contains(sample, content) ? 4.4 : 3, piece);
  }
}

std::string decimals_wanted(const Clues& clues) {
  const std::size_t point = clues.expected.find('.');
  if (point == std::string::npos) return "";
  const std::size_t end = clues.expected.find_first_not_of("0123456789", point + 1);
  return end == point + 1 ? "" : std::to_string(std::min(end, clues.expected.size()) - point - 1);
}

// The conversions of printf and scanf.
void reformat(const Literal& literal) {
  const std::string& content = literal.content;
  const std::string decimals = decimals_wanted(literal.editor.clues);
  for (std::size_t at = content.find('%'); at != std::string::npos;
       at = content.find('%', at + 1)) {
    const std::size_t end = content.find_first_not_of("0123456789.lh", at + 1);
    if (end == std::string::npos) return;
    Words others = content[end] == 'f' ? Words{"lf", "f", ".0f"} : Words{"d", "02d", "03d", "c"};
    if (content[end] != 'f')
      std::ranges::copy(words_of(literal.editor.idioms.more_conversions),
                        std::back_inserter(others));
    if (!decimals.empty()) others.push_back("." + decimals + "f");
    for (const std::string& spelling : others)
      literal.set(Kind::layout, 2.8,
                  content.substr(0, at + 1) + spelling + content.substr(end + 1));
    if (content[end] == 'c')
      literal.set(Kind::layout, 2.5, content.substr(0, at) + " " + content.substr(at));
  }
}

void respace(const Literal& literal) {
  const std::string& content = literal.content;
  for (const std::string gap : {" ", "\\n"}) {
    literal.set(Kind::layout, 3, content + gap);
    if (contains(content, gap)) literal.set(Kind::layout, 3, replace_all(content, gap, ""));
    if (content.ends_with(gap))
      literal.set(Kind::layout, 3, content.substr(0, content.size() - gap.size()));
    if (content.starts_with(gap)) literal.set(Kind::layout, 3, content.substr(gap.size()));
  }
  literal.set(Kind::layout, 3.6, "");
}

}  // namespace

std::vector<Option> number_formats(const Editor& editor) {
  const std::string decimals = decimals_wanted(editor.clues);
  const bool is_padded = contains(editor.clues.expected, "0") &&
                         editor.clues.expected.size() > editor.clues.actual.size();
  std::vector<Option> formats;
  if (!decimals.empty()) formats.push_back({"." + decimals + "f", 2});
  if (is_padded) formats.insert(formats.end(), {{"02d", 3.4}, {"03d", 3.4}});
  return formats;
}

bool becomes_text(const Editor& editor, const Node& node) {
  const Node& parent = node.parent();
  return editor.is_number(node) &&
         (editor.is_printed(node) ||
          (parent.is(arithmetic) && editor.scopes.sort_of(parent).is(Base::text)));
}

void edit_strings(Editor& editor, const Node& node) {
  if (!node.is(string, character) || node.parent().is(simple) || contains(node.text, "\n")) return;
  const std::size_t quote = node.text.find_first_of("\"'");
  if (quote == std::string::npos || node.text.size() < quote + 2) return;
  const Literal literal{editor, node, quote + 1,
                        std::string(node.text.substr(quote + 1, node.text.size() - quote - 2))};
  reword(literal);
  if (node.is(character)) return;
  follow_difference(literal);
  reformat(literal);
  respace(literal);
  if (editor.prints(node.statement())) {  // a variable's name in quotes
    for (const Variable* variable : editor.scopes.visible_at(node)) {
      if (variable->name->text == literal.content)
        editor.replace(Kind::variable, 1, node, literal.content);
    }
  }
}

}  // namespace puri::edits
