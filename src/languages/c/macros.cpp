#include "languages/c/macros.hpp"

#include <algorithm>
#include <cctype>
#include <set>

#include "base/strings.hpp"
#include "syntax/splice.hpp"

namespace puri::c_language {
namespace {

using MacroNames = std::set<std::string_view>;

std::string_view leading_name(std::string_view text) {
  return {text.begin(), std::ranges::find_if(text, [](unsigned char c) {
            return std::isalnum(c) == 0 && c != '_';
          })};
}

// A loop's head alone ends with its bracket. One that has its body with it is a plain statement.
void note_loop_macro(std::string_view directive, MacroNames& loops) {
  if (take_word(directive) != "define") return;
  directive = trim(directive.substr(0, directive.find("//")));
  const std::string_view macro = leading_name(directive);
  if (macro.size() < 2 || !directive.substr(macro.size()).starts_with('(')) return;
  const std::string_view meaning = trim(directive.substr(directive.find(')') + 1));
  const std::string_view opening = leading_name(meaning);
  if ((is_one_of(opening, "for while") || loops.contains(opening)) && meaning.ends_with(')'))
    loops.insert(macro);
}

}  // namespace

std::string with_loop_macros_as_ifs(std::string_view code) {
  std::string result(code);
  MacroNames loops;
  for (std::size_t at = 0; at < code.size();) {
    const std::string_view rest = code.substr(at);
    const std::string_view word = leading_name(rest);
    if (rest.starts_with('#') &&
        trim(code.substr(syntax::line_start(code, at), at - syntax::line_start(code, at)))
            .empty()) {
      const std::string_view line = rest.substr(0, rest.find('\n'));
      note_loop_macro(line.substr(1), loops);
      at += line.size();
      continue;
    }
    if (loops.contains(word) && trim(rest.substr(word.size())).starts_with('('))
      result.replace(at, word.size(), "if" + repeat(" ", word.size() - 2));
    at += std::max<std::size_t>(word.size(), 1);
  }
  return result;
}

}  // namespace puri::c_language
