#include "languages/common/helpers.hpp"
#include "languages/common/signatures.hpp"
#include "languages/javascript/support.hpp"

namespace puri::javascript {
namespace {

std::optional<Words> parameters_at(const syntax::Tokens& tokens, std::size_t at) {
  if (come_at(tokens, at - 1, "function solution (")) return parameters_from(tokens, at + 2, false);
  if (come_at(tokens, at + 1, "= (")) return parameters_from(tokens, at + 3, false);
  if (come_at(tokens, at + 1, "= function (")) return parameters_from(tokens, at + 4, false);
  if (text_at(tokens, at + 1) == "=" && text_at(tokens, at + 3) == "=>")
    return Words{std::string(tokens[at + 2].text)};
  return std::nullopt;
}

}  // namespace

Signature signature(std::string_view code, const syntax::Tokens& tokens) {
  ScriptSyntax script{.keyword = "function", .parameters_at = parameters_at};
  for (const int depth : brace_depths(tokens)) script.is_outermost.push_back(depth == 0);
  Signature found = script_signature(tokens, script);
  found.has_main = contains(code, "require.main");
  found.reads_input = mentions(tokens, "stdin readFileSync");
  return found;
}

void add_caller(SourceFile& source, const syntax::Tokens& tokens, const Signature& /*signature*/,
                const std::string& places) {
  // A judge imports the function, so the code under `if (require.main === module)` does not run.
  for (std::size_t i = 0; i < tokens.size(); ++i) {
    if (come_at(tokens, i, "require . main")) spoil(source.code, tokens[i + 2], 'n');
  }
  source.code +=
      "\n;puriCall(solution, [" + places + "]);\n" + language_file("javascript/caller/caller.cjs");
}

}  // namespace puri::javascript
