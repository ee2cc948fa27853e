// Calls a solution() in C, which takes the length of each array as a further parameter.
#include "base/error.hpp"
#include "languages/c/support.hpp"
#include "languages/c/texts.hpp"
#include "languages/common/helpers.hpp"
#include "languages/common/signatures.hpp"

namespace puri::c_language {
namespace {

// A parameter, or the result.
struct Typed {
  std::string name;
  /// Its type without `const`, stars and brackets.
  std::string base;
  /// How many arrays deep it is. A string is not counted.
  int depth = 0;
  /// How many of the parameters after it are its lengths.
  std::size_t lengths = 0;
};

Typed declared_by(std::span<const syntax::Token> tokens) {
  Typed declared;
  Words words;
  bool is_in_brackets = false;
  for (const syntax::Token& token : tokens) {
    if (token.text == "*" || token.text == "[") ++declared.depth;
    if (token.text == "[" || token.text == "]") is_in_brackets = token.text == "[";
    if (token.is_word() && !is_in_brackets &&
        !is_one_of(token.text, "const static inline restrict"))
      words.emplace_back(token.text);
  }
  if (words.empty()) return {};
  declared.name = words.back();
  declared.base = join({words.begin(), words.end() - 1}, " ").en;
  if (declared.base == "char" && declared.depth > 0)
    declared = {declared.name, "char*", declared.depth - 1};
  return declared;
}

bool is_length(const Typed& declared, const Typed& array) {
  const auto ends_with = [&](const std::string& end) { return declared.name.ends_with(end); };
  return declared.depth == 0 && std::cmp_less(array.lengths, array.depth) &&
         (declared.base == "size_t" ||
          std::ranges::any_of(words_of("_len _rows _cols"), ends_with));
}

// The function itself comes first. It is empty if there is none.
std::vector<Typed> declaration_in(const syntax::Tokens& tokens) {
  const std::vector<int> depths = brace_depths(tokens);
  std::size_t name = 0;
  while (name < tokens.size() && (depths[name] != 0 || !come_at(tokens, name, "solution (")))
    ++name;
  if (name == tokens.size()) return {};
  std::size_t start = name;
  while (start > 0 && tokens[start - 1].line + 1 >= tokens[name].line &&
         (tokens[start - 1].text == "*" ||
          is_one_of(tokens[start - 1].text,
                    "int long short char bool _Bool float double unsigned const size_t int64_t")))
    --start;
  std::vector<Typed> all{declared_by(std::span(tokens).subspan(start, name + 1 - start))};
  start = name + 2;
  for (std::size_t end = start; end < tokens.size() && tokens[start - 1].text != ")"; ++end) {
    if (!is_one_of(tokens[end].text, ", )")) continue;
    const Typed next = declared_by(std::span(tokens).subspan(start, end - start));
    if (all.size() > 1 && is_length(next, all.back())) {
      ++all.back().lengths;
    } else if (!next.base.empty()) {
      all.push_back(next);
    }
    start = end + 1;
  }
  return all;
}

}  // namespace

Signature plain_signature(std::string_view code, const syntax::Tokens& tokens) {
  Signature found = signature(code, tokens);
  const std::vector<Typed> all = declaration_in(tokens);
  found.parameters.clear();
  for (std::size_t i = 1; i < all.size(); ++i) found.parameters.push_back(all[i].name);
  found.hides_length = !all.empty() && all[0].depth > 0;
  return found;
}

void add_plain_caller(SourceFile& source, const syntax::Tokens& tokens,
                      const Signature& /*signature*/, const std::string& places) {
  const std::vector<Typed> all = declaration_in(tokens);
  const Typed& result = all.front();
  if (result.depth > 1 || (result.depth == 1 && result.base == "char*"))
    throw UsageError(msg::result_has_no_length());
  std::string reading;
  for (const std::string& place : words_of(replace_all(places, ",", ""))) {
    const Typed& parameter = all.at(1 + std::stoul(place));
    reading += "PURI_READ(puri_" + place + ", " + parameter.base + ", " +
               std::to_string(parameter.depth) + "); ";
  }
  std::vector<Text> arguments;
  for (std::size_t i = 1; i < all.size(); ++i) {
    const std::string argument = "puri_" + std::to_string(i - 1);
    arguments.emplace_back(all[i].depth > 0 ? argument + ".value"
                                            : "*(" + all[i].base + "*)" + argument + ".value");
    for (std::size_t level = 0; level < all[i].lengths; ++level)
      arguments.emplace_back(argument + ".lengths[" + std::to_string(level) + "]");
  }
  const std::string call = "solution(" + join(arguments, ", ").en + ")";
  for (const syntax::Token& token : tokens) {
    if (token.text == "main") spoil(source.code, token, 'n');
  }
  source.headers["puri_caller.h"] = language_file("c/caller/puri_caller.h");
  source.code += "\n#include \"puri_caller.h\"\nint main(void) { puri_json_start(); " + reading +
                 (result.depth > 0 ? "PURI_WRITE_ARRAY(" : "PURI_WRITE(") + result.base + ", " +
                 call + "); }\n";
}

}  // namespace puri::c_language
