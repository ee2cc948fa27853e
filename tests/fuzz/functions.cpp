#include <algorithm>

#include "fuzz/fuzz.hpp"
#include "inputs/format/input_format.hpp"
#include "program/calling.hpp"

namespace puri::fuzz {
namespace {

void call_as_source(std::string_view bytes) {
  static const std::vector<Language> languages = load_languages({});
  for (const char* name : {"cpp", "python", "java", "node"}) {
    const SourceFile source = prepare_source("a", *language_named(languages, name), bytes);
    const auto signature = signature_of(source);
    if (!signature) continue;
    require(!signature->parameters.empty(), "a function has parameters");
    const SourceFile called =
        with_caller(source, *signature, argument_places(signature->parameters, {}));
    require(std::ranges::count(called.own_code(), '\n') >= std::ranges::count(source.code, '\n'),
            "the user's lines come before the caller");
    Outcome outcome;
    outcome.output = std::string(result_mark) + std::string(bytes);
    outcome.errors = bytes;
    take_result(called, outcome);
    require(std::ranges::count(outcome.output, '\n') <= 1, "a result is one line");
  }
}

void read_as_arguments(std::string_view bytes) {
  static const InputFormat format(
      "n 1..9, m 1..9; grid[n][m] 0..9; words[m] /[a-z]{1,3}/; x -9.9..9.9; pairs[n] (a 1..n, b "
      "{L|R})",
      Words{"grid", "words", "x", "pairs"});
  try {
    const std::string exact = format.exact(bytes);
    require(format.exact(exact) == exact, "clean arguments stay as they are");
    require(same_result(exact, " " + exact, 0), "a value equals itself");
  } catch (const BadInput& fault) {
    require_safe_to_print(fault.text.en + fault.excerpt.after);
  }
}

}  // namespace

void use_function(std::string_view bytes) {
  call_as_source(bytes);
  read_as_arguments(bytes);
  const std::string_view first = bytes.substr(0, bytes.size() / 2);
  const std::string_view second = bytes.substr(first.size());
  require(same_result(first, second, 0) == same_result(second, first, 0),
          "results are equal both ways round or neither");
}

}  // namespace puri::fuzz
