#include "hunt/collisions.hpp"

#include <algorithm>
#include <cmath>
#include <span>

#include "hunt/texts.hpp"
#include "inputs/symbols.hpp"
#include "program/language_support.hpp"
#include "syntax/tokens.hpp"

namespace puri::hunt {
namespace {

using Values = std::vector<std::int64_t>;

// Enough for collisions to show, and few enough to take well under a second.
constexpr std::size_t least_keys = 17'000;
constexpr double most_keys = 40'000;
constexpr std::int64_t longest_run_us = 400'000;
// Noise and the cache of the processor explain less than this.
constexpr std::int64_t least_slowdown = 5;

// The same order, repeats and rough sizes, with numbers that do not collide.
Values spread_evenly(Values keys) {
  Values sorted = keys;
  std::ranges::sort(sorted);
  sorted.erase(std::ranges::unique(sorted).begin(), sorted.end());
  // The keys may be evenly spread themselves, so the step must not be theirs.
  const std::int64_t step = std::max<std::int64_t>(1, sorted.back() / std::ssize(sorted) - 1);
  for (std::int64_t& key : keys)
    key = step * (1 + (std::ranges::lower_bound(sorted, key) - sorted.begin()));
  return keys;
}

struct Aimed {
  std::size_t keys = 0;
  /// An input with those keys, and one with harmless ones.
  Words inputs;
};

void each_field(Is<Aimed> auto& aimed, auto& visit) { visit(aimed.keys, aimed.inputs); }

// It has no keys if the problem has no room for them.
Aimed aimed_and_harmless(const Problem& problem, const HashTable& table,
                         const RunContext& context) {
  constexpr double small_size = 0.01;
  const auto items =
      static_cast<double>(problem.inputs->scaled(0, small_size, context).value.items);
  if (items < small_size * least_keys) return {};
  const double size = std::min(1.0, small_size * most_keys / items);
  const std::string plain = problem.inputs->scaled(0, size, context).value.input;
  const auto structure = problem.hunt->structure_of(plain, context);
  if (!structure) return {};
  inputs::Draft aimed(*structure);
  inputs::Draft harmless(*structure);
  std::size_t count = 0;
  for (std::size_t field = 0; field < structure->fields.size(); ++field) {
    const inputs::Symbols list = symbols_of(aimed, field);
    if (list.are_letters || list.values.size() < least_keys) continue;
    const Values keys = table.colliding_keys(list.values.size(), list.bounds.high);
    if (keys.empty()) continue;
    set_symbols(field, keys, aimed);
    set_symbols(field, spread_evenly(keys), harmless);
    count += keys.size();
  }
  const auto first = count > 0 ? structure->write(aimed) : std::nullopt;
  const auto second = first ? structure->write(harmless) : std::nullopt;
  if (!second || !problem.hunt->is_valid(*first, context)) return {};
  return {count, {*first, *second}};
}

}  // namespace

Findings notes_on_collisions(const Problem& problem, const Watcher& program,
                             const RunContext& context) {
  const LanguageSupport& support = *program.source().language.support;
  if (support.hunting.hash_tables.empty()) return {};
  const std::string code(program.source().own_code());
  const syntax::Tokens tokens = tokens_of(code, *support.reading.grammar);
  for (const HashTable& table : support.hunting.hash_tables) {
    const auto is_sign = [&](const syntax::Token& token) {
      return is_one_of(token.text, table.tokens);
    };
    if (std::ranges::none_of(tokens, is_sign)) continue;
    const Aimed made = problem.hunt->remembered(
        "aimed at " + std::string(table.tokens),
        [&] { return aimed_and_harmless(problem, table, context); }, context);
    if (made.keys == 0) continue;
    const auto seen = program.run(made.inputs, longest_run_us, context.stop);
    // Starting a run takes about this long, whatever the input.
    constexpr std::int64_t noise_us = 2000;
    const std::int64_t slowdown = seen[0].us / (std::max<std::int64_t>(seen[1].us, 0) + noise_us);
    if (seen[1].ended_well && slowdown >= least_slowdown)
      return {Finding::note(ids::hash_collisions,
                            msg::aimed_at_hash(grouped(made.keys), slowdown, table.remedy()))};
  }
  return {};
}

}  // namespace puri::hunt
