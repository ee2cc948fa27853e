#include "program/source_habits.hpp"

#include <algorithm>
#include <array>
#include <cstdio>

#include "base/unicode.hpp"
#include "program/language_support.hpp"
#include "program/texts.hpp"

namespace puri {
namespace {

// Whether one of the few tokens before `at` is among the names.
bool follows(const syntax::Tokens& tokens, std::size_t at, std::string_view names) {
  for (std::size_t back = 2; back <= std::min<std::size_t>(at, 4); ++back) {
    if (is_one_of(tokens[at - back].text, names)) return true;
  }
  return false;
}

// The first literal names of files in calls that open one.
void find_opened_files(const syntax::Tokens& tokens, const LanguageSupport::Reading& reading,
                       SourceHabits& habits) {
  const std::string_view readers = reading.file_readers;
  const std::string_view writers = reading.file_writers;
  const bool may_name_elsewhere = mentions(tokens, readers) && !mentions(tokens, "platform");
  std::optional<OpenedFile> through_variable;
  for (std::size_t i = 0; i < tokens.size(); ++i) {
    if (!tokens[i].is_string) continue;
    const OpenedFile file{std::string(tokens[i].unquoted()), tokens[i].line};
    if (file.name == "dev/stdin" || file.name == "./dev/stdin") habits.reads_relative_stdin = true;
    if (file.name.size() < 3 || contains(file.name, "dev/") || file.name.starts_with("utf"))
      continue;
    const bool mode_writes = i + 2 < tokens.size() && tokens[i + 2].is_string &&
                             tokens[i + 2].text.find_first_of("wa") == 1;
    const bool opened = follows(tokens, i, readers);
    if (follows(tokens, i, writers) || (opened && mode_writes)) {
      if (!habits.writes) habits.writes = file;
    } else if (opened) {
      if (!habits.reads) habits.reads = file;
    } else if (!through_variable && may_name_elsewhere && !mode_writes &&
               (file.name.ends_with(".txt") || file.name.ends_with(".in"))) {
      through_variable = file;
    }
  }
  if (!habits.reads) habits.reads = through_variable;
}

std::optional<std::size_t> unflushed_writer(const syntax::Tokens& tokens,
                                            std::string_view writers) {
  if (mentions(tokens, "flush Flush")) return std::nullopt;
  for (std::size_t i = 0; i < tokens.size(); ++i) {
    if (is_one_of(tokens[i].text, writers) && text_at(tokens, i + 1) == "(") return tokens[i].line;
  }
  return std::nullopt;
}

// What the character stands for in code; empty if it takes no room. Nothing for a real letter.
std::optional<std::string> plain_form(char32_t code) {
  if (code < 0x80) return std::nullopt;
  if (is_invisible(code)) return "";
  if (is_blank(code)) return " ";
  if (code == U'“' || code == U'”') return "\"";
  if (code == U'‘' || code == U'’') return "'";
  if (code == U'−' || code == U'–' || code == U'—') return "-";
  const std::string folded = fold(encode(code));
  return folded.size() == 1 && !is_letter(code) ? std::optional(folded) : std::nullopt;
}

std::optional<Finding> pasted_character(const syntax::Tokens& tokens) {
  for (const syntax::Token& token : tokens) {
    if (token.is_string) continue;
    for (const char32_t code : decode_all(token.text)) {
      const auto plain = plain_form(code);
      if (!plain) continue;
      std::array<char, 16> name{};
      std::snprintf(name.data(), name.size(), "U+%04X", static_cast<unsigned>(code));
      const Text text = plain->empty()  ? msg::pasted_invisible(name.data())
                        : *plain == " " ? msg::pasted_space(name.data())
                                        : msg::pasted_lookalike(encode(code), name.data(), *plain);
      return Finding::note(ids::pasted_character, text, token.line);
    }
  }
  return std::nullopt;
}

}  // namespace

SourceHabits habits_of(const syntax::Tokens& tokens, const Language& language) {
  const LanguageSupport::Reading& reading = language.support->reading;
  SourceHabits habits{.unflushed_writer = unflushed_writer(tokens, reading.buffered_writers),
                      .pasted_character = pasted_character(tokens)};
  find_opened_files(tokens, reading, habits);
  return habits;
}

}  // namespace puri
