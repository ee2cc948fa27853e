#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "program/language.hpp"

namespace puri {

/// A name, a string literal with its quotes, or one other character.
struct Lexeme {
  std::string_view text;
  std::size_t line;

  [[nodiscard]] bool is_name() const;
  [[nodiscard]] bool is_string() const {
    return text.size() >= 2 && (text[0] == '"' || text[0] == '\'' || text[0] == '`');
  }
  /// A string without its quotes.
  [[nodiscard]] std::string_view unquoted() const { return text.substr(1, text.size() - 2); }
};

/// A program's lexemes without its comments. It is enough to find habits, and takes any bytes.
std::vector<Lexeme> lex(std::string_view code, Family family);

}  // namespace puri
