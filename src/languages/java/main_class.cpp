#include "languages/java/main_class.hpp"

#include <algorithm>
#include <utility>
#include <vector>

namespace puri::java {
namespace {

bool declares_type(std::string_view word) {
  return word == "class" || word == "interface" || word == "enum" || word == "record";
}

// Whether tokens from `at` on read `void main ( String`, perhaps with `final` or a package.
bool declares_main(const syntax::Tokens& tokens, std::size_t at) {
  if (at + 3 >= tokens.size() || tokens[at].text != "void" || tokens[at + 1].text != "main")
    return false;
  const std::string_view parameter = tokens[at + 3].text;
  return parameter == "String" || parameter == "final" || parameter == "java";
}

}  // namespace

JavaSource as_main(std::string_view code, const syntax::Tokens& tokens) {
  constexpr std::size_t deepest_class = 8;
  JavaSource source{std::string(code)};
  // For each open brace, the type that it belongs to, or nothing.
  std::vector<std::string_view> scopes;
  std::string_view declared;
  bool found = false;
  for (std::size_t i = 0; i < tokens.size(); ++i) {
    const std::string_view word = tokens[i].text;
    if (word == "package" && scopes.empty()) {
      while (i + 1 < tokens.size() && (tokens[i + 1].is_word() || tokens[i + 1].text == "."))
        source.package += tokens[++i].text;
    } else if (word == "public" && scopes.empty()) {
      source.code.replace(word.data() - code.data(), word.size(), word.size(), ' ');
    } else if (declares_type(word) && i + 1 < tokens.size() && tokens[i + 1].is_word() &&
               (i == 0 || tokens[i - 1].text != ".")) {
      declared = tokens[i + 1].text;
    } else if (word == "{") {
      scopes.push_back(std::exchange(declared, {}));
    } else if (word == "}" && !scopes.empty()) {
      scopes.pop_back();
    } else if (declares_main(tokens, i) && !scopes.empty() && scopes.size() <= deepest_class &&
               std::ranges::count(scopes, "") == 0) {
      std::string name;
      for (const std::string_view scope : scopes)
        name.append(name.empty() ? "" : "$").append(scope);
      if (!found || name == "Main") source.main_class = name;
      found = true;
    }
  }
  return source;
}

}  // namespace puri::java
