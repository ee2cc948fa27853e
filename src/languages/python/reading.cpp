#include <algorithm>

#include "base/unicode.hpp"
#include "languages/common/helpers.hpp"
#include "languages/common/signatures.hpp"
#include "languages/python/support.hpp"
#include "syntax/splice.hpp"

namespace puri::python {
namespace {

// The copy is in UTF-8, whatever a line such as `# -*- coding: cp949 -*-` says.
void disarm_coding_line(std::string& code) {
  std::size_t start = 0;
  for (int line = 0; line < 2 && start < code.size(); ++line) {
    const std::size_t end = std::min(code.find('\n', start), code.size());
    const std::string_view text = std::string_view(code).substr(start, end - start);
    if (trim(text).starts_with('#') && contains(text, "coding"))
      code[start + text.find("coding")] = '_';
    start = end + 1;
  }
}

bool may_use_sets(const syntax::Tokens& tokens) {
  const auto combines = [&](std::size_t at) {
    return is_one_of(text_at(tokens, at), "& | ^ - &= |= ^= -=");
  };
  for (std::size_t i = 0; i < tokens.size(); ++i) {
    // As in `a.keys() & b` and `a & b.keys()`.
    if (is_one_of(tokens[i].text, "keys items") && (combines(i + 3) || combines(i - 3)))
      return true;
    if (is_one_of(tokens[i].within, "set set_comprehension")) return true;
  }
  return mentions(tokens, "set frozenset hash id");
}

std::optional<Words> parameters_at(const syntax::Tokens& tokens, std::size_t at) {
  if (come_at(tokens, at - 1, "def solution (")) return parameters_from(tokens, at + 2, false);
  if (!come_at(tokens, at + 1, "= lambda")) return std::nullopt;
  Words names;
  for (at += 3; at < tokens.size() && tokens[at].text != ":"; ++at) {
    if (tokens[at].is_word()) names.emplace_back(tokens[at].text);
  }
  return names;
}

bool uses_input(const syntax::Tokens& tokens) {
  for (std::size_t i = 0; i < tokens.size(); ++i) {
    // As in `read = input`, where the line ends there.
    const bool is_alias = come_at(tokens, i, "= input") &&
                          (i + 2 == tokens.size() || tokens[i + 2].line > tokens[i].line);
    if (is_alias || come_at(tokens, i, "input (")) return true;
  }
  return false;
}

}  // namespace

void prepare(SourceFile& source, const syntax::Tokens& tokens) {
  source.habits.may_use_sets = may_use_sets(tokens);
  if (is_utf8(source.code)) disarm_coding_line(source.code);
}

// The companion runs, and imports the source by the name of the user's file.
void add_companion(SourceFile& source, const SourceFile& companion) {
  const std::string name = "puri_with.py";
  source.headers[name] = companion.code;
  const fs::path own_name = source.path.filename();
  if (own_name != source.language.source)
    source.headers[own_name] = "import sys, " + fs::path(source.language.source).stem().string() +
                               " as own\nsys.modules[__name__] = own\n";
  for (std::string& word : source.language.run) word = replace_all(word, "{source}", name);
}

Signature signature(std::string_view code, const syntax::Tokens& tokens) {
  ScriptSyntax script{.keyword = "def", .parameters_at = parameters_at};
  bool is_indented = false;
  for (std::size_t i = 0; i < tokens.size(); ++i) {
    if (i == 0 || tokens[i].line != tokens[i - 1].line)
      is_indented = contains(
          " \t", code.substr(syntax::line_start(code, tokens[i].text.data() - code.data()), 1));
    script.is_outermost.push_back(!is_indented);
  }
  Signature found = script_signature(tokens, script);
  found.has_main = contains(code, "__main__");
  const bool hides_input = std::ranges::count(found.parameters, "input") > 0;
  found.reads_input = mentions(tokens, "stdin fileinput") || has_sequence(tokens, "open ( 0") ||
                      has_sequence(tokens, "read ( 0") || (!hides_input && uses_input(tokens));
  return found;
}

void add_caller(SourceFile& source, const syntax::Tokens& tokens, const Signature& /*signature*/,
                const std::string& places) {
  // A judge imports the function, so the code under `if __name__ == "__main__"` does not run.
  for (const syntax::Token& token : tokens) {
    if (token.is_string && token.unquoted() == "__main__") spoil(source.code, token, 'n');
  }
  source.headers["puri_caller.py"] = language_file("python/caller/puri_caller.py");
  source.code += "\n__import__('puri_caller').call(solution, [" + places + "])\n";
}

}  // namespace puri::python
