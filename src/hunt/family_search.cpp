#include "hunt/family_search.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <map>

#include "inputs/families/families.hpp"
#include "system/parallel.hpp"

namespace puri::hunt {
namespace {

// Large enough for a square to stand out from a logarithm, and quick even then.
constexpr std::size_t least_bytes = 4000;
// Sizes go by halves, and this is the most times that the full size is halved.
constexpr int most_halvings = 11;
constexpr std::int64_t longest_us = 300'000;
// A family that costs less than this, beside an ordinary input, differs only by a constant.
constexpr double least_excess = 1.7;
// Each that is scaled up costs a case at full size.
constexpr std::size_t most_scaled = 3;

std::string input_of(const Problem& problem, std::uint64_t seed, int halvings,
                     const RunContext& context) {
  return problem.inputs->scaled(seed, std::ldexp(1, -halvings), context).value.input;
}

// A random input may break a rule, such as that a maze has a way through, and another shape keep
// it.
std::string ordinary_input(const Problem& problem, int halvings, const RunContext& context) {
  constexpr std::uint64_t shapes_tried = 8;
  std::string input;
  for (std::uint64_t seed = 0; seed < shapes_tried && input.empty(); ++seed)
    input = input_of(problem, seed, halvings, context);
  return input;
}

struct SmallMembers {
  int halvings = most_halvings;
  /// An ordinary input first, and then each different one that a family has.
  Words inputs;
  /// These two are for all but the first.
  std::vector<std::uint64_t> seeds;
  std::vector<std::optional<std::string>> answers;
};

void each_field(Is<SmallMembers> auto& members, auto& visit) {
  visit(members.halvings, members.inputs, members.seeds, members.answers);
}

SmallMembers small_members(const Problem& problem, const RunContext& context) {
  SmallMembers members;
  std::string plain = ordinary_input(problem, members.halvings, context);
  while (plain.size() < least_bytes && members.halvings > 0)
    plain = ordinary_input(problem, --members.halvings, context);
  if (plain.empty()) return {};
  Words shaped(inputs::worst_families().size());
  for_each_parallel(
      shaped.size(), context.jobs, context.stop, [&](std::size_t i, const Stop& /*stop*/) {
        shaped[i] = input_of(problem, inputs::first_family_seed + i, members.halvings, context);
      });
  members.inputs = {plain};
  for (std::size_t i = 0; i < shaped.size(); ++i) {
    if (shaped[i].empty() || std::ranges::count(members.inputs, shaped[i]) > 0) continue;
    members.inputs.push_back(shaped[i]);
    members.seeds.push_back(inputs::first_family_seed + i);
    Reply<std::string> answer = problem.oracle->hurried_answer(shaped[i], context);
    members.answers.push_back(answer.ok() ? std::optional(std::move(answer.value)) : std::nullopt);
  }
  return members;
}

std::vector<Behaviour> watch(const Watcher& program, const Words& inputs, const Stop& stop) {
  return program.run(inputs, longest_us + 2 * program.usual_us(), stop);
}

// How many times the work of the first run each of the others takes.
std::vector<double> excesses(const Watcher& program, const std::vector<Behaviour>& seen) {
  const auto work = [&](const Behaviour& run) {
    // Times are noisy, and so count only from a few milliseconds on.
    constexpr std::int64_t noise_us = 3000;
    return static_cast<double>(program.counts_lines() ? steps_of(run) + 1 : run.us + noise_us);
  };
  std::vector<double> ratios;
  for (std::size_t i = 1; i < seen.size(); ++i) {
    // A run that fails here deserves a real one, whether it was slow or crashed.
    const bool fails_alone = !seen[i].ended_well && !seen[i].was_skipped && seen[0].ended_well;
    ratios.push_back(fails_alone ? std::numeric_limits<double>::infinity()
                                 : work(seen[i]) / work(seen[0]));
  }
  return ratios;
}

// What an excess at one size will be at full size, by how it grows when the size doubles.
double excess_at_full(const Problem& problem, const Watcher& program, std::uint64_t seed,
                      int halvings, double excess, const RunContext& context) {
  if (std::isinf(excess) || halvings == 0) return excess;
  const Words pair = problem.hunt->remembered(
      "family " + std::to_string(seed),
      [&] {
        return Words{ordinary_input(problem, halvings - 1, context),
                     input_of(problem, seed, halvings - 1, context)};
      },
      context);
  if (pair.size() != 2 || pair[0].empty() || pair[1].empty()) return 0;
  const double later = excesses(program, watch(program, pair, context.stop)).front();
  return later * std::pow(std::max(later / excess, 1.0), halvings - 1);
}

}  // namespace

Suspicion suspect_families(const Problem& problem, const Watcher& program, std::int64_t slowest_ms,
                           std::int64_t limit_ms, const RunContext& context) {
  const auto [halvings, inputs, seeds, answers] = problem.hunt->remembered(
      "families", [&] { return small_members(problem, context); }, context);
  Suspicion suspicion{.tried = seeds.size()};
  if (seeds.empty()) return suspicion;
  std::multimap<double, std::uint64_t, std::greater<>> by_excess;
  const std::vector<Behaviour> seen = watch(program, inputs, context.stop);
  const std::vector<double> ratios = excesses(program, seen);
  for (std::size_t i = 0; i < seeds.size(); ++i) {
    if (answers[i] && seen[i + 1].ended_well &&
        !is_right(problem, inputs[i + 1], *answers[i], seen[i + 1], context))
      suspicion.suspects.push_back({seeds[i], std::ldexp(1, -halvings)});
    if (ratios[i] >= least_excess) by_excess.emplace(ratios[i], seeds[i]);
  }
  std::size_t scaled = 0;
  for (const auto& [excess, seed] : by_excess) {
    if (++scaled > most_scaled) break;
    // The estimate is rough, so half the limit is enough.
    const double full = excess_at_full(problem, program, seed, halvings, excess, context);
    if (2 * full * static_cast<double>(slowest_ms + 1) > static_cast<double>(limit_ms))
      suspicion.suspects.push_back({seed, 1});
  }
  return suspicion;
}

}  // namespace puri::hunt
