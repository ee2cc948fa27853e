#include "inputs/validator/reversed.hpp"

#include "base/error.hpp"
#include "base/strings.hpp"
#include "inputs/validator/bytes.hpp"
#include "program/texts.hpp"
#include "sandbox/guest.hpp"

namespace puri::inputs {
namespace {

constexpr std::size_t most_words = 40;
constexpr std::size_t most_examples = 500;

// The strings that stand beside == or !=, or in a list.
Words compared_words(const syntax::Tokens& tokens) {
  Words words;
  bool is_in_list = false;
  for (std::size_t i = 1; i < tokens.size() && words.size() < most_words; ++i) {
    const std::string_view before = tokens[i - 1].text;
    if (!tokens[i].text.starts_with('"') || !tokens[i].is_string) continue;
    is_in_list = before == "{" || (is_in_list && before == "," && tokens[i - 2].is_string);
    const std::string word(tokens[i].unquoted());
    const bool is_compared = is_one_of(before, "= == !=") || text_at(tokens, i + 1) == "==";
    if ((is_compared || is_in_list) && !contains(word, "\\") &&
        std::ranges::count(words, word) == 0)
      words.push_back(word);
  }
  return words;
}

// The arguments of `regex`, and a class of the characters that stand beside == or !=.
Words checked_forms(const syntax::Tokens& tokens) {
  Words forms;
  std::string characters;
  for (std::size_t i = 3; i < tokens.size() && forms.size() < most_words; ++i) {
    if (!tokens[i].is_string) continue;
    std::string text(tokens[i].unquoted());
    const bool is_equality = is_one_of(tokens[i - 1].text, "== !=");
    if (tokens[i].text.starts_with('\'') && text.size() == 1 && is_equality)
      characters += "\\" + text;
    if (tokens[i - 2].text != "regex" && tokens[i - 3].text != "regex") continue;
    text = replace_all(replace_all(text, "\\\\", "\\"), "\\d", "[0-9]");
    if (text.starts_with('^')) text.erase(0, 1);
    if (text.ends_with('$')) text.pop_back();
    forms.push_back(replace_all(text, " ", "\\ "));
  }
  if (!characters.empty()) forms.push_back("[" + characters + "]+");
  forms.insert(forms.end(), {"[1-9]\\.[0-9][1-9]", "[1-9]\\.[1-9]"});
  return forms;
}

}  // namespace

std::optional<Program> build_reversed(const Toolbox& toolbox, SourceFile validator,
                                      const Stop& stop) {
  Language& language = validator.language;
  if (language.standard.empty() || !contains(validator.code, "testlib.h")) return std::nullopt;
  // One file, so that it can be precompiled as the real testlib.h is.
  validator.headers["testlib.h"] =
      replace_all(*find_file(reversed_headers(), "testlib.h"), "#include \"reads.hpp\"",
                  *find_file(reversed_headers(), "reads.hpp"));
  std::erase(language.compile, "-static");
  language.compile.insert(language.compile.end(), {"-shared", "-fPIC", "-w"});
  if (!language.precompile.empty()) language.precompile.emplace_back("-fPIC");
  return build(toolbox, validator, Variant::quick_build, {.stop = stop});
}

Grammar grammar_of(const Toolbox& toolbox, const Program& reversed, const Stop& stop) {
  const Launch launch{.command = {own_program, reversing_flag, reversed.entry.folder / "main"},
                      .readable = {own_program, reversed.entry.folder},
                      .limits = {.cpu_ms = 15'000,
                                 .wall_ms = 20'000,
                                 .memory_kb = 2 << 20,
                                 .stack_kb = 256 << 10,
                                 .output_bytes = 512 << 20}};
  return [&toolbox, launch, entry = reversed.entry, stop](const Plan& plan) {
    const Outcome outcome = toolbox.run(launch, packed(plan), stop);
    if (was_killed(outcome)) throw SystemError(msg::killed_from_outside());
    const bool was_slow = outcome.exceeded != Exceeded::nothing;
    Transcript run = unpacked<Transcript>(outcome.output)
                         .value_or(Transcript{.end = was_slow ? End::out_of_time : End::crashed});
    run.cpu_ms = outcome.cpu_ms;
    return run;
  };
}

SourceHints hints_from(const Program& validator, const Grammar& grammar,
                       const std::vector<std::string>& examples) {
  const syntax::Tokens tokens = tokens_of(validator.source);
  SourceHints hints{compared_words(tokens), checked_forms(tokens)};
  for (const std::string& example : examples) {
    const Transcript run = grammar({.input = example, .wants_tokens = true});
    if (!run.is_valid()) continue;
    for (const Token& token : run.tokens) {
      if (token.site >= run.sites.size() || token.start > example.size()) break;
      const SiteFacts& facts = run.sites[token.site];
      Words& values = hints.examples[facts.site];
      if (values.size() == most_examples) continue;
      values.push_back(facts.kind == SiteKind::number ? std::to_string(token.value)
                                                      : example.substr(token.start, token.size));
    }
  }
  return hints;
}

}  // namespace puri::inputs
