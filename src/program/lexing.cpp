#include "program/lexing.hpp"

#include <algorithm>
#include <cctype>

namespace puri {
namespace {

bool is_name_part(unsigned char c) {
  return std::isalnum(c) != 0 || c == '_' || c == '$' || c >= 0x80;
}

std::size_t through(std::string_view code, std::string_view closer, std::size_t from) {
  const std::size_t at = code.find(closer, from);
  return at == std::string_view::npos ? code.size() : at + closer.size();
}

std::size_t comment_length(std::string_view code, bool python) {
  if (code.starts_with(python ? "#" : "//")) return through(code, "\n", 0);
  return !python && code.starts_with("/*") ? through(code, "*/", 2) : 0;
}

std::size_t lexeme_length(std::string_view code) {
  if (code.starts_with(R"(""")") || code.starts_with("'''"))
    return through(code, code.substr(0, 3), 3);
  if (code[0] == '"' || code[0] == '\'' || code[0] == '`') {
    for (std::size_t i = 1; i < code.size() && (code[i] != '\n' || code[0] == '`'); ++i) {
      if (code[i] == code[0]) return i + 1;
      if (code[i] == '\\') ++i;
    }
    return 1;  // not a string after all: 1'000, or a lifetime in Rust
  }
  return std::max<std::size_t>(1, std::ranges::find_if_not(code, is_name_part) - code.begin());
}

}  // namespace

bool Lexeme::is_name() const { return is_name_part(text.front()); }

Lexemes lex(std::string_view code, Family family) {
  Lexemes lexemes;
  for (std::size_t line = 1; !code.empty();) {
    const std::size_t comment = comment_length(code, family == Family::python);
    const std::string_view text = code.substr(0, comment > 0 ? comment : lexeme_length(code));
    if (comment == 0 && static_cast<unsigned char>(text[0]) > ' ') lexemes.push_back({text, line});
    line += std::ranges::count(text, '\n');
    code.remove_prefix(text.size());
  }
  return lexemes;
}

std::string_view text_at(const Lexemes& lexemes, std::size_t at) {
  return at < lexemes.size() ? lexemes[at].text : "";
}

bool mentions(const Lexemes& lexemes, const Names& names) {
  return std::ranges::any_of(lexemes,
                             [&](const Lexeme& lexeme) { return names.contains(lexeme.text); });
}

}  // namespace puri
