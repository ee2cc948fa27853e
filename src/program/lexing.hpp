#pragma once

#include <set>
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

using Lexemes = std::vector<Lexeme>;
using Names = std::set<std::string_view>;

/// A program's lexemes without its comments. It is enough to find habits, and takes any bytes.
Lexemes lex(std::string_view code, Family family);

/// Empty past the end.
std::string_view text_at(const Lexemes& lexemes, std::size_t at);
bool mentions(const Lexemes& lexemes, const Names& names);

}  // namespace puri
