#pragma once

#include <string_view>
#include <vector>

namespace puri::syntax {

struct Grammar;

struct Token {
  /// A string has its quotes.
  std::string_view text;
  /// From 1.
  std::size_t line;
  /// The grammar's word for the node that it is in.
  std::string_view within;
  /// A string or a character.
  bool is_string = false;

  /// A name, a keyword or a whole number.
  [[nodiscard]] bool is_word() const;
  [[nodiscard]] std::string_view unquoted() const;
};

using Tokens = std::vector<Token>;

/// The leaves of the code's tree, without comments. They point into `code`. Where a source has an
/// error, its tree may lack whole functions, and its tokens are still all there.
Tokens tokens_of(std::string_view code, const Grammar& grammar);

/// Empty past the end.
std::string_view text_at(const Tokens& tokens, std::size_t at);
/// Whether the tokens from `at` on are `words`, which have single spaces between them.
bool come_at(const Tokens& tokens, std::size_t at, std::string_view words);
/// Whether they come anywhere.
bool has_sequence(const Tokens& tokens, std::string_view words);
/// Whether any token is one of the words.
bool mentions(const Tokens& tokens, std::string_view words);

}  // namespace puri::syntax
