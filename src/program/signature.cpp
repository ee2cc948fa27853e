#include "program/signature.hpp"

#include <algorithm>

#include "base/unicode.hpp"

namespace puri {
namespace {

bool comes_next(const Lexemes& lexemes, std::size_t at,
                std::initializer_list<std::string_view> texts) {
  return std::ranges::all_of(texts,
                             [&](std::string_view text) { return text_at(lexemes, at++) == text; });
}

// As in `read = input`, where the line ends there.
bool is_alias_of_input(const Lexemes& lexemes, std::size_t at) {
  return comes_next(lexemes, at, {"=", "input"}) &&
         (at + 2 == lexemes.size() || lexemes[at + 2].line > lexemes[at].line);
}

bool reads_input(const Lexemes& lexemes, Family family, const Words& parameters) {
  static const Names in_c{"cin",  "scanf", "scanf_s",     "getchar", "getchar_unlocked",
                          "gets", "mmap",  "STDIN_FILENO"};
  if (mentions(lexemes, {"stdin", "fileinput", "readFileSync", "FileDescriptor"}) ||
      (family == Family::c && mentions(lexemes, in_c)))
    return true;
  const bool has_built_in =
      family == Family::python && std::ranges::count(parameters, "input") == 0;
  for (std::size_t i = 0; i < lexemes.size(); ++i) {
    if (comes_next(lexemes, i, {"System", ".", "in"}) ||
        comes_next(lexemes, i, {"open", "(", "0"}) || comes_next(lexemes, i, {"read", "(", "0"}) ||
        (has_built_in && comes_next(lexemes, i, {"input", "("})) ||
        (has_built_in && is_alias_of_input(lexemes, i)))
      return true;
  }
  return false;
}

// From just after the opening bracket. A type comes before a name in C++ and Java, and after it in
// Python. A parameter with a default value need not be given.
Words parameters_from(const Lexemes& lexemes, std::size_t at, bool is_typed) {
  Words names;
  std::string_view name;
  bool is_optional = false;
  bool has_any = false;
  for (int depth = 0; at < lexemes.size(); ++at) {
    const std::string_view text = lexemes[at].text;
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
    if (depth == 0 && lexemes[at].is_name() && (is_typed || name.empty())) name = text;
  }
  return names;
}

// The parameters, if the name at `at` is where a script defines the function.
std::optional<Words> script_parameters(const Lexemes& lexemes, std::size_t at) {
  const std::string_view before = at > 0 ? lexemes[at - 1].text : "";
  if ((before == "def" || before == "function") && text_at(lexemes, at + 1) == "(")
    return parameters_from(lexemes, at + 2, false);
  if (comes_next(lexemes, at + 1, {"=", "("})) return parameters_from(lexemes, at + 3, false);
  if (comes_next(lexemes, at + 1, {"=", "function", "("}))
    return parameters_from(lexemes, at + 4, false);
  if (text_at(lexemes, at + 1) == "=" && comes_next(lexemes, at + 3, {"=", ">"}))
    return Words{std::string(lexemes[at + 2].text)};
  if (!comes_next(lexemes, at + 1, {"=", "lambda"})) return std::nullopt;
  Words names;
  for (at += 3; at < lexemes.size() && lexemes[at].text != ":"; ++at) {
    if (lexemes[at].is_name()) names.emplace_back(lexemes[at].text);
  }
  return names;
}

bool is_indented(std::string_view code, const Lexeme& lexeme) {
  const std::size_t line_start = code.rfind('\n', lexeme.text.data() - code.data()) + 1;
  return code[line_start] == ' ' || code[line_start] == '\t';
}

}  // namespace

std::optional<Signature> signature_of(const SourceFile& source) {
  const Family family = source.language.family;
  const bool is_typed =
      family == Family::java || (family == Family::c && !source.language.standard.empty());
  if ((!is_typed && family != Family::python && family != Family::node) ||
      !contains(source.code, "solution"))
    return std::nullopt;
  const Lexemes lexemes = lex(source.code, family);
  Signature found{.has_main =
                      contains(source.code, "__main__") || contains(source.code, "require.main")};
  std::string_view owner;
  int depth = 0;
  bool is_in_solution = false;
  for (std::size_t i = 0; i < lexemes.size(); ++i) {
    const std::string_view text = lexemes[i].text;
    if (!is_typed && is_one_of(text, "def function") && depth == 0 &&
        !is_indented(source.code, lexemes[i]))
      is_in_solution = false;
    // A script may call it from a function of its own, such as main().
    if (!is_typed && text == "solution" && !is_in_solution && i > 0 &&
        !is_one_of(lexemes[i - 1].text, "def function") && text_at(lexemes, i + 1) == "(")
      found.runs_by_itself = true;
    depth += text == "{" ? 1 : text == "}" ? -1 : 0;
    if (text == "class" && depth == 0) owner = text_at(lexemes, i + 1);
    const bool is_outermost = family == Family::python
                                  ? text == "solution" && !is_indented(source.code, lexemes[i])
                                  : depth == (family == Family::java ? 1 : 0);
    if (!is_outermost) continue;
    const bool is_declared = is_typed && i > 0 && text_at(lexemes, i + 1) == "(" &&
                             !contains("=.:", lexemes[i - 1].text);
    if (text == "main" && is_declared) found.has_main = true;
    if (text != "solution") continue;
    // In Java, an overload that does the work comes after the one that is called.
    if (is_declared &&
        (found.parameters.empty() || (owner == "Solution" && found.owner != owner))) {
      found.parameters = parameters_from(lexemes, i + 2, true);
      found.owner = owner;
    } else if (auto parameters = is_typed ? std::nullopt : script_parameters(lexemes, i)) {
      found.parameters = std::move(*parameters);
      is_in_solution = true;
    } else if (!is_typed) {
      found.runs_by_itself = true;
    }
  }
  if (found.parameters.empty()) return std::nullopt;
  found.runs_by_itself = found.runs_by_itself || found.has_main;
  found.reads_input = reads_input(lexemes, family, found.parameters);
  return found;
}

std::optional<Signature> function_in(const SourceFile& source) {
  std::optional<Signature> signature = signature_of(source);
  return signature && !signature->reads_input ? signature : std::nullopt;
}

std::optional<std::vector<std::size_t>> places_among(const Words& parameters, const Words& names) {
  if (parameters.size() != names.size()) return std::nullopt;
  std::vector<std::size_t> places;
  for (const std::string& name : names) {
    auto found = std::ranges::find(parameters, name);
    if (found == parameters.end())
      found = std::ranges::find(parameters, fold(name), [](const auto& one) { return fold(one); });
    const auto place = static_cast<std::size_t>(found - parameters.begin());
    if (found == parameters.end() || std::ranges::count(places, place) > 0) return std::nullopt;
    places.push_back(place);
  }
  return places;
}

}  // namespace puri
