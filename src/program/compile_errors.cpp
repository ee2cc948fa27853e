#include "program/compile_errors.hpp"

#include <algorithm>

#include "base/unicode.hpp"

namespace puri {
namespace {

using Said = std::span<const std::string>;

// As in `a.cpp:3:5:`, `File "a.py", line 3` and ` --> a.rs:3:5`. It is 0 for any other line.
std::size_t line_named(std::string_view said, const std::string& file) {
  const std::string_view text = trim(said);
  for (const std::string& start :
       {file + ":", "./" + file + ":", "--> " + file + ":", "File \"" + file + "\", line "}) {
    if (text.starts_with(start)) return number_after(text, start);
  }
  return 0;
}

// Empty if the line tells of no error.
std::string_view error_in(std::string_view said) {
  if (said.starts_with(' ')) return {};
  if (const std::size_t at = said.find(" error: "); at != std::string_view::npos)
    return said.substr(at + std::string_view(" error: ").size());
  const std::string_view first = said.substr(0, said.find(": "));
  const bool names_error = first.ends_with("Error") || first.starts_with("error");
  return names_error && !contains(first, " ") ? said : "";
}

// gcc and rustc quote a line after a bar, and count a Hangul syllable as two columns.
void point_at(std::string_view quoted, std::string_view marks, std::string_view source,
              CompileError& error) {
  const bool has_bar = trim(marks).starts_with('|');
  const std::size_t margin = has_bar ? marks.find('|') + 1 : 0;
  const std::size_t start = marks.find_first_not_of(" \t", margin);
  const std::size_t end = std::min(marks.find_first_not_of("~^", start), marks.size());
  if (start >= end || margin > quoted.size()) return;
  // A quoted line may have lost its indent or its tabs, so only what is not blank is counted.
  std::size_t before = 0;
  std::size_t through = 0;
  std::size_t column = margin;
  for (const char32_t code : decode_all(quoted.substr(margin))) {
    if (!is_blank(code) && column < start) ++before;
    if (!is_blank(code) && column < end) ++through;
    column += has_bar ? display_width(encode(code)) : 1;
  }
  std::vector<std::size_t> places;
  const std::u32string letters = decode_all(source);
  for (std::size_t i = 0; i < letters.size(); ++i) {
    if (!is_blank(letters[i])) places.push_back(i + 1);
  }
  if (places.empty() || through > places.size()) return;
  // What is missing at the end of a line is shown on its last character.
  error.column = places[std::min(before, places.size() - 1)];
  error.length = through > before ? places[through - 1] + 1 - error.column : 1;
}

// The quoted line comes straight after the place. One further down is another place's.
void find_column(Said after, std::string_view source, CompileError& error) {
  if (!after.empty() && trim(after.front()) == "|") after = after.subspan(1);
  if (after.size() < 2) return;
  const std::size_t first = after[1].find_first_not_of(" \t|~");
  if (first != std::string::npos && after[1][first] == '^')
    point_at(after[0], after[1], source, error);
}

// The words for the place that `said[at]` names. Empty if it is only a warning or a note.
std::string_view message_for(Said said, std::size_t at) {
  const std::string& line = said[at];
  if (const std::string_view own = error_in(line); !own.empty()) return own;
  if (contains(line, " warning: ") || contains(line, " note: ") || contains(line, "Warning: "))
    return {};
  if (trim(line).starts_with("--> ")) return at > 0 ? error_in(said[at - 1]) : "";
  // Go says nothing but the place and the words.
  if (line.starts_with("./")) return trim(std::string_view(line).substr(line.find(' ') + 1));
  for (const std::string& later : said.subspan(at + 1)) {
    if (contains(later, " warning: ")) break;
    if (const std::string_view error = error_in(later); !error.empty()) return error;
  }
  return {};
}

}  // namespace

std::vector<CompileError> compile_errors_in(std::string_view text, const std::string& file,
                                            std::string_view code) {
  constexpr std::size_t most_errors = 20;
  constexpr std::size_t widest_message = 300;
  const Words said = split(text, '\n');
  const Words source = split(code, '\n');
  std::vector<CompileError> errors;
  for (std::size_t i = 0; i < said.size() && errors.size() < most_errors; ++i) {
    const std::size_t line = line_named(said[i], file);
    // The end of the file may count as one line more.
    if (line == 0 || line > source.size() + 1 || source.empty()) continue;
    CompileError error{.line = std::min(line, source.size()),
                       .message = shortened(printable(message_for(said, i)), widest_message)};
    find_column(Said(said).subspan(i + 1), source[error.line - 1], error);
    const auto is_there = [&](const CompileError& other) {
      return other.line == error.line && other.column == error.column;
    };
    if (!error.message.empty() && std::ranges::none_of(errors, is_there))
      errors.push_back(std::move(error));
  }
  return errors;
}

std::string without_library_lines(std::string_view text) {
  Words kept;
  bool is_in_library = false;
  for (const std::string& line : split(text, '\n')) {
    if (!line.starts_with(' '))
      is_in_library = (line.starts_with('/') && !contains(line, "/ld: ")) ||
                      line.starts_with("In file included from ");
    const bool is_runtimes = line.starts_with("Node.js v") || contains(line, "node:internal/");
    if (!is_in_library && !is_runtimes) {
      kept.push_back(line);
    } else if (const std::string_view error = error_in(line); !error.empty()) {
      kept.push_back("error: " + std::string(error));
    }
  }
  std::string shorter;
  for (const std::string& line : kept) shorter += line + "\n";
  return trim(shorter).empty() ? std::string(text) : std::string(trim_end(shorter)) + "\n";
}

}  // namespace puri
