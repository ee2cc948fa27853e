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

// A lone $ is also a price, or a sign on a map.
bool is_inline_formula(char before, std::string_view tex) {
  const bool has_hangul = std::ranges::any_of(
      decode_all(tex), [](char32_t code) { return code >= U'가' && code <= U'힣'; });
  return !is_among(before, ".*#") && !is_among(tex.front(), ".*#'\"`),") && !contains(tex, "\n") &&
         tex.starts_with(' ') == tex.ends_with(' ') && (!has_hangul || contains(tex, "\\text"));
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
    if (trim(tex).empty() || contains(tex, "\n\n") ||
        (opening == "$" && !is_inline_formula(at > 0 ? text[at - 1] : ' ', tex)))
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

// Whether the sign at the start of `rest` is surely meant as Markdown.
bool is_markup(std::string_view before, std::string_view rest) {
  const auto is_operand = [](char c) { return std::isalnum(static_cast<unsigned char>(c)) != 0; };
  if (rest.starts_with("**"))
    return !rest.starts_with("***") && !(!before.empty() && is_operand(before.back()) &&
                                         rest.size() > 2 && is_operand(rest[2]));
  if (rest.starts_with('*')) return trim(before).empty() && rest.starts_with("* ");
  if (rest.starts_with('[')) {
    constexpr std::size_t longest_label = 300;
    const std::size_t end = rest.substr(0, longest_label).find_first_of("[]", 1);
    return end != std::string_view::npos && rest.substr(end).starts_with("](http");
  }
  return rest.size() > 1 && rest.front() == '\\' && is_among(rest[1], "*_$|#[]");
}

std::string without_signs(std::string_view line, Shielded& result) {
  std::string rest;
  for (std::size_t at = 0; at < line.size();) {
    const char sign = line[at];
    const bool is_risky = is_among(sign, "*_<[\\") || (sign == '+' && trim(rest).empty());
    const std::size_t length =
        sign == '*' ? std::min(line.find_first_not_of('*', at), line.size()) - at : 1;
    if (is_risky && !is_markup(line.substr(0, at), line.substr(at))) {
      rest += mark_for({std::string(line.substr(at, length))}, result);
      at += length;
    } else {
      const std::string_view kept = line.substr(at, sign == '\\' ? 2 : length);
      rest += kept;
      at += kept.size();
    }
  }
  return rest;
}

bool is_table_rule(std::string_view line) {
  return contains(line, "|") && contains(line, "--") &&
         line.find_first_not_of("|-: \t") == std::string_view::npos;
}

// A page's table comes with bars between its cells, and a copied one with tabs.
std::string as_row(std::string_view line) { return replace_all(trim(line), "\t", " | "); }

// The rows from a line on that have as many cells as the first. Empty lines may part them.
Words rows_from(const Words& lines, std::size_t& next) {
  const auto bars = [](const std::string& row) { return std::ranges::count(row, '|'); };
  Words rows{as_row(lines[next])};
  if (!contains(rows[0], " | ") || rows[0].starts_with("- ")) return {};
  std::size_t end = next + 1;
  for (std::size_t i = end; i < lines.size(); ++i) {
    std::string row = as_row(lines[i]);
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

std::string prose_line(std::string_view line, Shielded& result) {
  if (trim(line).empty()) return "";
  if (!line.starts_with('#') && statements::is_heading(line))
    return "### " + without_signs(trim(line), result);
  const bool has_words =
      contains(line, mark_start) || std::ranges::any_of(decode_all(line), is_letter);
  if (!has_words && !is_table_rule(line)) return mark_for({std::string(trim_end(line))}, result);
  // A page's own indents would make code of its lines. Three spaces still nest a list.
  const std::size_t indent = std::min<std::size_t>(line.find_first_not_of(' '), 3);
  return repeat(" ", indent) + without_signs(trim(line), result);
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
  for (std::size_t next = 0; next < lines.size();) {
    const bool is_fence = trim(lines[next]).starts_with("```");
    if (is_fence || is_fenced) {
      is_fenced = is_fenced != is_fence;
      result.source += lines[next++];
    } else if (const Words rows = rows_from(lines, next); !rows.empty()) {
      result.source += table_of(rows, result);
    } else {
      result.source += prose_line(lines[next++], result);
    }
    result.source += '\n';
  }
  return result;
}

}  // namespace puri::markdown
