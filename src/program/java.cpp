#include "program/java.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include "program/lexing.hpp"

namespace puri {
namespace {

bool declares_type(std::string_view word) {
  return word == "class" || word == "interface" || word == "enum" || word == "record";
}

// Whether lexemes from `at` on read `void main ( String`, perhaps with `final` or a package.
bool declares_main(const std::vector<Lexeme>& lexemes, std::size_t at) {
  if (at + 3 >= lexemes.size() || lexemes[at].text != "void" || lexemes[at + 1].text != "main")
    return false;
  const std::string_view parameter = lexemes[at + 3].text;
  return parameter == "String" || parameter == "final" || parameter == "java";
}

}  // namespace

JavaSource adapt_java(std::string_view code) {
  constexpr std::size_t deepest_class = 8;
  JavaSource source{std::string(code)};
  const auto lexemes = lex(code, Family::java);
  // For each open brace, the type that it belongs to, or nothing.
  std::vector<std::string_view> scopes;
  std::string_view declared;
  bool found = false;
  for (std::size_t i = 0; i < lexemes.size(); ++i) {
    const std::string_view word = lexemes[i].text;
    if (word == "package" && scopes.empty()) {
      while (i + 1 < lexemes.size() && (lexemes[i + 1].is_name() || lexemes[i + 1].text == "."))
        source.package += lexemes[++i].text;
    } else if (word == "public" && scopes.empty()) {
      source.code.replace(word.data() - code.data(), word.size(), word.size(), ' ');
    } else if (declares_type(word) && i + 1 < lexemes.size() && lexemes[i + 1].is_name() &&
               (i == 0 || lexemes[i - 1].text != ".")) {
      declared = lexemes[i + 1].text;
    } else if (word == "{") {
      scopes.push_back(std::exchange(declared, {}));
    } else if (word == "}" && !scopes.empty()) {
      scopes.pop_back();
    } else if (declares_main(lexemes, i) && !scopes.empty() && scopes.size() <= deepest_class &&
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

}  // namespace puri
