#include "languages/common/signatures.hpp"

namespace puri {

Words parameters_from(const syntax::Tokens& tokens, std::size_t at, bool is_typed) {
  Words names;
  std::string_view name;
  bool is_optional = false;
  bool has_any = false;
  for (int depth = 0; at < tokens.size(); ++at) {
    const std::string_view text = tokens[at].text;
    if (depth == 0 && (text == "," || text == ")")) {
      if (has_any && !is_optional) names.emplace_back(name);
      if (text != ",") break;
      name = {};
      is_optional = has_any = false;
      continue;
    }
    has_any = true;
    is_optional = is_optional || (depth == 0 && text == "=" && !is_typed && !names.empty());
    if (text.size() == 1 && contains(is_typed ? "([{<" : "([{", text)) ++depth;
    if (text.size() == 1 && contains(is_typed ? ")]}>" : ")]}", text)) --depth;
    if (is_typed && text == ">>") depth -= 2;
    if (depth == 0 && tokens[at].is_word() && (is_typed || name.empty())) name = text;
  }
  return names;
}

std::vector<int> brace_depths(const syntax::Tokens& tokens) {
  std::vector<int> depths;
  int depth = 0;
  for (const syntax::Token& token : tokens) {
    if (token.text == "{") ++depth;
    if (token.text == "}") --depth;
    depths.push_back(depth);
  }
  return depths;
}

Signature typed_signature(const syntax::Tokens& tokens, int depth_of_functions) {
  const std::vector<int> depths = brace_depths(tokens);
  Signature found;
  std::string_view owner;
  for (std::size_t i = 0; i < tokens.size(); ++i) {
    const std::string_view text = tokens[i].text;
    if (text == "class" && depths[i] == 0) owner = text_at(tokens, i + 1);
    const bool is_declared = depths[i] == depth_of_functions && i > 0 &&
                             text_at(tokens, i + 1) == "(" &&
                             !is_one_of(tokens[i - 1].text, "= . : ::");
    if (is_declared && text == "main") found.has_main = true;
    if (!is_declared || text != "solution") continue;
    // An overload that does the work comes after the one that is called.
    if (found.parameters.empty() || (owner == "Solution" && found.owner != owner)) {
      found.parameters = parameters_from(tokens, i + 2, true);
      found.owner = owner;
    }
  }
  return found;
}

Signature script_signature(const syntax::Tokens& tokens, const ScriptSyntax& script) {
  Signature found;
  bool is_in_solution = false;
  for (std::size_t i = 0; i < tokens.size(); ++i) {
    const bool is_outermost = script.is_outermost[i];
    if (tokens[i].text == script.keyword && is_outermost) is_in_solution = false;
    if (tokens[i].text != "solution") continue;
    // A script may call it from a function of its own, such as main().
    const bool is_called =
        text_at(tokens, i + 1) == "(" && text_at(tokens, i - 1) != script.keyword;
    if (auto parameters = is_outermost ? script.parameters_at(tokens, i) : std::nullopt) {
      found.parameters = std::move(*parameters);
      is_in_solution = true;
    } else if (is_outermost || (is_called && !is_in_solution)) {
      found.runs_by_itself = true;
    }
  }
  return found;
}

void spoil(std::string& code, const syntax::Token& token, char letter) {
  code[token.text.data() - code.data() + token.text.find(letter)] = '_';
}

}  // namespace puri
