#include "views/shielding.hpp"

#include <algorithm>
#include <cctype>

#include "base/unicode.hpp"
#include "inputs/statement/sections.hpp"

namespace puri::markdown {
namespace {

// Characters for private use, around the number of a piece.
constexpr std::string_view mark_start = "\uE000";
constexpr std::string_view mark_end = "\uE001";

std::string mark_for(Piece piece, Shielded& result) {
  result.pieces.push_back(std::move(piece));
  return std::string(mark_start) + std::to_string(result.pieces.size() - 1) + std::string(mark_end);
}

bool is_among(char sign, std::string_view signs) { return contains(signs, {&sign, 1}); }

bool is_alphanumeric(char sign) { return std::isalnum(static_cast<unsigned char>(sign)) != 0; }

// A lone $ is also a price, or a sign on a map.
bool is_inline_formula(std::string_view before, std::string_view tex) {
  const std::string_view line = before.substr(before.rfind('\n') + 1);
  const bool is_in_map = !line.empty() && line.find_first_not_of(".*#") == std::string_view::npos;
  return !is_in_map && (line.empty() || !is_alphanumeric(line.back())) &&
         !is_among(tex.front(), ".*#'\"`),") && !contains(tex, "\n") &&
         tex.starts_with(' ') == tex.ends_with(' ');
}

std::optional<Piece> formula_at(std::string_view text, std::size_t at) {
  constexpr std::size_t longest_formula = 2000;
  constexpr std::pair<std::string_view, std::string_view> delimiters[] = {
      {"$$", "$$"}, {"\\[", "\\]"}, {"\\(", "\\)"}, {"$", "$"}};
  const std::string_view rest = text.substr(at, longest_formula);
  for (const auto& [opening, closing] : delimiters) {
    if (!rest.starts_with(opening)) continue;
    const std::size_t end = rest.find(closing, opening.size());
    if (end == std::string_view::npos) return std::nullopt;
    const std::string_view tex = rest.substr(opening.size(), end - opening.size());
    const std::size_t seen = std::min(at, longest_formula);
    if (trim(tex).empty() || contains(tex, "\n\n") ||
        (std::ranges::any_of(decode_all(tex), is_hangul) && !contains(tex, "\\text")) ||
        (opening == "$" && !is_inline_formula(text.substr(at - seen, seen), tex)))
      return std::nullopt;
    return Piece{std::string(rest.substr(0, end + closing.size())), std::string(trim(tex)),
                 opening == "$$" || opening == "\\["};
  }
  return std::nullopt;
}

std::string without_formulas(std::string_view text, Shielded& result) {
  std::string rest;
  for (std::size_t at = 0; at < text.size();) {
    const bool is_escaped = at > 0 && text[at - 1] == '\\';
    if (const auto formula = is_escaped ? std::nullopt : formula_at(text, at)) {
      rest += mark_for(*formula, result);
      at += formula->text.size();
    } else {
      rest += text[at++];
    }
  }
  return rest;
}

// A power, as in a**2 or (a + b) ** 2, never has a space before its stars and a word after them.
bool opens_bold(std::string_view before, std::string_view rest) {
  return (before.empty() || is_among(before.back(), " (")) && rest.size() > 2 &&
         rest.starts_with("**") && !is_among(rest[2], " *\"'(0123456789") &&
         contains(rest.substr(2), "**");
}

bool opens_link(std::string_view rest) {
  constexpr std::size_t longest_label = 300;
  const std::size_t end = rest.substr(0, longest_label).find_first_of("[]", 1);
  return rest.starts_with('[') && end != std::string_view::npos &&
         rest.substr(end).starts_with("](http");
}

std::string without_signs(std::string_view line, Shielded& result) {
  std::string rest;
  bool is_bold = false;
  for (std::size_t at = 0; at < line.size();) {
    const std::size_t length =
        line[at] == '*' ? std::min(line.find_first_not_of('*', at), line.size()) - at : 1;
    const std::string sign(line.substr(at, length));
    const bool is_markup = sign == "**" ? is_bold || opens_bold(line.substr(0, at), line.substr(at))
                                        : opens_link(line.substr(at));
    if (sign == "**" && is_markup) is_bold = !is_bold;
    rest += is_among(line[at], "*_<[\\&") && !is_markup ? mark_for({sign}, result) : sign;
    at += length;
  }
  return rest;
}

bool is_table_rule(std::string_view line) {
  return contains(line, "|") && contains(line, "--") &&
         line.find_first_not_of("|-: \t") == std::string_view::npos;
}

// A page's table comes with bars between its cells, and a copied one with tabs.
std::string as_row(std::string_view line, bool has_tabs, Shielded& result) {
  if (!has_tabs || trim(line).empty()) return std::string(trim(line));
  line.remove_prefix(line.find_first_not_of(" \t"));
  const std::string cells =
      contains(line, "|") ? replace_all(line, "|", mark_for({"|"}, result)) : std::string(line);
  return "| " + replace_all(cells, "\t", " | ") + " |";
}

// The rows from a line on that have as many cells as the first. Empty lines may part them.
Words rows_from(const Words& lines, std::size_t& next, Shielded& result) {
  const auto bars = [](const std::string& row) { return std::ranges::count(row, '|'); };
  const std::string_view head = trim(lines[next]);
  const bool has_tabs = contains(head, "\t");
  // A bar is also an operator.
  const bool has_bars = contains(head, " | ") && !contains(head, " = ") &&
                        std::ranges::any_of(decode_all(head), is_letter);
  if ((!has_tabs && !has_bars) || head.starts_with("- ")) return {};
  Words rows{as_row(head, has_tabs, result)};
  std::size_t end = next + 1;
  for (std::size_t i = end; i < lines.size(); ++i) {
    std::string row = as_row(lines[i], has_tabs, result);
    if (row.empty()) continue;
    if (bars(row) != bars(rows[0])) break;
    if (!is_table_rule(row)) rows.push_back(std::move(row));
    end = i + 1;
  }
  if (rows.size() < 2) return {};
  next = end;
  return rows;
}

std::string table_of(const Words& rows, Shielded& result) {
  std::string table = "\n";
  for (const std::string& row : rows) {
    const std::string whole =
        (row.starts_with('|') ? "" : "| ") + row + (row.ends_with('|') ? "" : " |");
    table += without_signs(whole, result) + "\n";
    const auto cells = static_cast<std::size_t>(std::ranges::count(whole, '|') - 1);
    if (&row == rows.data()) table += "|" + repeat("-|", cells) + "\n";
  }
  return table;
}

// Whether a line starts a heading or an item, and not a map's legend such as "# : wall". Markdown
// would number the items anew, so they must be in order already.
bool starts_block(std::string_view text, std::size_t& last_number) {
  const std::string_view mark = take_word(text);
  if (trim(text).empty() || is_among(trim(text).front(), ":=")) return false;
  if (mark == "-" || mark.find_first_not_of('#') == std::string_view::npos) return true;
  if (mark != "1." && mark != std::to_string(last_number + 1) + ".") return false;
  last_number = mark == "1." ? 1 : last_number + 1;
  return true;
}

std::string prose_line(std::string_view line, std::size_t& last_number, Shielded& result) {
  const std::string_view text = trim(line);
  if (text.empty()) return "";
  if (!line.starts_with('#') && statements::is_heading(line))
    return "### " + without_signs(text, result);
  const bool has_words =
      contains(line, mark_start) || std::ranges::any_of(decode_all(line), is_letter);
  if (!has_words)
    return is_table_rule(line) ? std::string(text)
                               : mark_for({std::string(trim_end(line))}, result);
  // A deeper indent would make code of the line. Three spaces still nest a list.
  const std::size_t indent = line.find_first_not_of(' ');
  if (starts_block(text, last_number))
    return repeat(" ", std::min<std::size_t>(indent, 3)) + without_signs(text, result);
  // After a mark, no sign can start a block. The mark keeps the indent, which may draw a picture.
  const bool needs_mark = indent > 1 || is_among(text.front(), "#>+-~0123456789");
  return (needs_mark ? mark_for({repeat(" ", indent > 1 ? indent : 0)}, result) : "") +
         without_signs(text, result);
}

}  // namespace

std::vector<Piece> Shielded::pieces_of(std::string_view part) const {
  std::vector<Piece> all;
  for (auto start = part.find(mark_start); start != std::string_view::npos;
       start = part.find(mark_start)) {
    all.push_back({std::string(part.substr(0, start))});
    // An entity such as &#xE000; can spell a mark that stands for nothing.
    if (const std::size_t number = number_after(part, mark_start); number < pieces.size())
      all.push_back(pieces[number]);
    const std::size_t end = part.find(mark_end, start);
    part.remove_prefix(end == std::string_view::npos ? part.size() : end + mark_end.size());
  }
  all.push_back({std::string(part)});
  return all;
}

std::string Shielded::restored(std::string_view part) const {
  std::string text;
  for (const Piece& piece : pieces_of(part)) text += piece.text;
  return text;
}

Shielded shielded(std::string_view statement) {
  Shielded result;
  const std::string unmarked = replace_all(replace_all(statement, mark_start, ""), mark_end, "");
  const Words lines = split(without_formulas(unmarked, result), '\n');
  bool is_fenced = false;
  std::size_t last_number = 0;
  for (std::size_t next = 0; next < lines.size();) {
    const bool is_fence = trim(lines[next]).starts_with("```");
    if (is_fence || is_fenced) {
      is_fenced = is_fenced != is_fence;
      result.source += lines[next++];
    } else if (const Words rows = rows_from(lines, next, result); !rows.empty()) {
      result.source += table_of(rows, result);
    } else {
      result.source += prose_line(lines[next++], last_number, result);
    }
    result.source += '\n';
  }
  return result;
}

}  // namespace puri::markdown
