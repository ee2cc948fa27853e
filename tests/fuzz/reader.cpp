#include <algorithm>

#include "base/error.hpp"
#include "base/strings.hpp"
#include "fuzz/fuzz.hpp"
#include "problems/definition.hpp"

namespace puri::fuzz {
namespace {

// What stands between two tildes is repeated, so that a few bytes reach the code for long inputs.
std::string expanded(std::string_view bytes) {
  constexpr std::size_t times = 4200;
  const std::size_t open = bytes.find('~');
  const std::size_t close = bytes.find('~', open + 1);
  if (close == std::string_view::npos || close - open > 80) return std::string(bytes);
  return std::string(bytes.substr(0, open)) +
         repeat(bytes.substr(open + 1, close - open - 1), times) +
         std::string(bytes.substr(close + 1));
}

// The answer, or the error with its place.
std::string result_of(const Engine& engine, Source source, ReaderOptions options) {
  try {
    return solve_source(engine, std::move(source), std::move(options));
  } catch (const BadInput& refusal) {
    const std::string excerpt = refusal.excerpt.before + refusal.excerpt.after;
    for (const std::string& text : {refusal.text.en, refusal.text.ko, excerpt})
      require(is_utf8(text) && !contains(text, "\x1B"), "an error is safe to print");
    return "!" + std::to_string(refusal.line()) + ":" + std::to_string(refusal.column()) + " " +
           refusal.text.en;
  }
}

}  // namespace

void read_input(const Engine& engine, std::string_view bytes) {
  static const auto oracle = [&] {
    const std::vector<Definition> all = definitions();
    return std::ranges::find(all, engine.id(), &Definition::id)->oracle;
  }();
  const std::string input = expanded(bytes);
  const std::string fast = result_of(engine, source_of(input), {});

  // A byte at a time is too few for vector code, and a copy turns off the parsing of whole lines.
  const Source whole = source_of(input);
  const Source trickle{[&](std::span<char> space) { return whole.read(space.first(1)); }};
  std::string clean;
  const std::string plain = result_of(engine, trickle, {.clean_copy = &clean});
  require(fast == plain, "the fast path and the plain one agree");

  const std::string strict = result_of(engine, source_of(input), {.strict = true});
  require(strict.starts_with('!') || (strict == fast && clean == input), "valid input is clean");
  if (fast.starts_with('!')) return;
  require(solve_text(engine, clean) == fast, "cleaning keeps the answer");
  require(!is_valid(engine, clean) || oracle(clean) == fast, "the engine and the oracle agree");
}

}  // namespace puri::fuzz
