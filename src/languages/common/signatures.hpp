#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "program/signature.hpp"
#include "syntax/tokens.hpp"

// Finds a source's `solution` among its tokens, which a stray bracket or an odd macro does not
// hide.

namespace puri {

/// From just after the opening bracket. In a typed language, the type comes before the name.
/// A parameter with a default value is left out, since it need not be given.
Words parameters_from(const syntax::Tokens& tokens, std::size_t at, bool is_typed);

/// For a language whose functions have types, and stand within so many braces.
Signature typed_signature(const syntax::Tokens& tokens, int depth_of_functions);

/// For a language that runs its file from the top.
struct ScriptSyntax {
  /// The word that opens a function.
  std::string_view keyword;
  /// For each token, whether it is outside every block.
  std::vector<bool> is_outermost;
  /// The parameters, if the name at `at` is where a function is defined.
  std::optional<Words> (*parameters_at)(const syntax::Tokens& tokens, std::size_t at);
};
Signature script_signature(const syntax::Tokens& tokens, const ScriptSyntax& script);

/// For each token, how many braces are open after it.
std::vector<int> brace_depths(const syntax::Tokens& tokens);

/// Spoils one letter of a token, so that the code keeps its length. The token must point into it.
void spoil(std::string& code, const syntax::Token& token, char letter);

}  // namespace puri
