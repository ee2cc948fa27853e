#include <algorithm>

#include "base/strings.hpp"
#include "fuzz/fuzz.hpp"
#include "inputs/guess/tokens.hpp"
#include "problems/infer.hpp"
#include "program/language_support.hpp"
#include "program/source_file.hpp"
#include "support/guessing.hpp"

namespace puri::fuzz {

void infer_from_path(std::string_view bytes) {
  static const std::vector<Engine> known = engines();
  const Inference inference = infer_problem(
      bytes,
      [](const std::string& name) {
        const auto engine = find_engine(known, name);
        return engine ? std::optional(engine->id()) : std::nullopt;
      },
      [] { return Form::program; });
  const int outcomes = static_cast<int>(!inference.candidates.empty()) +
                       static_cast<int>(!inference.unknown_number.empty()) +
                       static_cast<int>(!inference.other_site.empty());
  require(outcomes <= 1, "a path has one reading");
  for (const std::string& id : inference.candidates)
    require(std::ranges::count(inference.candidates, id) == 1, "no candidate comes twice");
}

void prepare_java(std::string_view bytes) {
  const std::string text = as_utf8(bytes);
  for (const LanguageSupport* support : language_supports()) {
    const SourceFile source = prepare_source("a", {.support = support}, bytes);
    (void)signature_of(source);
    require(std::ranges::equal(source.code, text,
                               [](char a, char b) { return (a == '\n') == (b == '\n'); }),
            "the copy keeps its lines and columns");
    // It goes on java's command line, where these would make it an option or a file of options.
    require(!source.main_class.starts_with('-') && !source.main_class.starts_with('@') &&
                source.main_class.find('\0') == std::string::npos,
            "the class is only a name");
    for (const Finding& note : source.notes)
      require(is_utf8(note.text.ko) && !contains(note.text.ko, "\x1B"), "a note is safe to print");
  }
}

void simplify_any_text(std::string_view bytes) {
  const std::string input(bytes);
  const std::string whole_lines = input.empty() || input.ends_with('\n') ? input : input + "\n";
  require(assemble(tokenise(input)) == whole_lines, "tokens make up the input again");
  for (const Candidate& candidate : simplify_by_guess(input)) {
    const auto simpler = candidate();
    require(!simpler || is_simpler(*simpler, input), "every candidate is simpler");
  }
}

}  // namespace puri::fuzz
