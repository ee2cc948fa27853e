#include "repair/ranking.hpp"

#include <algorithm>
#include <cmath>

#include "repair/texts.hpp"

namespace puri::repair {
namespace {

// What a candidate counts for, by how it has done. A perfect one should outweigh all else, and one
// that passed every sample and still failed a real run has most likely fitted the samples.
constexpr double harmless_bonus = 4;
constexpr double perfect_bonus = 300;
constexpr double refuted_bonus = 0.004;
// With fewer samples, its tally counts only in part.
constexpr double convincing_samples = 15;
// How far a rare kind of edit is distrusted. More would favour common slips over what was measured.
constexpr double cost_decay = 0.7;
// Many edits of one line do the same, so all but the best count for this share.
constexpr double other_share = 0.2;
// A line that the diagnosis names is worth about one good edit.
constexpr double named_weight = 0.1;
// With nothing else to go by, a line is as likely as the mistakes that it has room for.
constexpr double untried_weight = 1e-4;
// Beside a proof, a line whose edits have less merit is not worth a reader's time.
constexpr double notable_merit = 0.25;
// From this suspicion on, a line is said to be run by the failing cases.
constexpr double telling_suspicion = 0.8;

// All that speaks against one line.
struct Weight {
  double prior = 0;
  double of_all = 0;
  double of_best = 0;
  /// That of the edit which weighs most.
  const Candidate* best = nullptr;

  [[nodiscard]] double total() const { return prior + of_best + other_share * (of_all - of_best); }
};

double weight_of(const Candidate& candidate) {
  const Tally& tally = candidate.tally;
  double bonus = tally.is_harmless() ? harmless_bonus : 1;
  if (tally.is_perfect()) bonus = candidate.is_refuted ? refuted_bonus : perfect_bonus;
  const double sureness =
      std::min(1.0, static_cast<double>(tally.failing + tally.passing) / convincing_samples);
  return bonus * sureness * std::pow(tally.merit(), 2) *
         std::exp(-cost_decay * candidate.edit->cost);
}

Text words_of_tally(const Tally& tally) {
  if (tally.broken > 0)
    return msg::mends_and_breaks(tally.mended, tally.failing, tally.broken, tally.passing);
  return tally.passing > 0 ? msg::mends_some(tally.mended, tally.failing, tally.passing)
                           : msg::mends_some_alone(tally.mended, tally.failing);
}

Text reason_for(const Candidate* best, bool is_named, const FaultyProgram* faulty,
                std::size_t line) {
  const std::size_t tried = best != nullptr ? best->tally.failing + best->tally.passing : 0;
  if (best != nullptr && best->is_perfect()) return msg::passes_those_tried(tried);
  if (is_named) return msg::named_by_diagnosis();
  if (best != nullptr)
    return best->tally.is_perfect() ? msg::refuted(tried) : words_of_tally(best->tally);
  if (suspicion_of(faulty->suite(), line) > telling_suspicion) return msg::run_by_failing();
  return faulty->suite().front().behaviour.lines.contains(line) ? msg::run_by_counterexample()
                                                                : msg::often_holds_a_slip();
}

}  // namespace

std::vector<Suspect> rank_lines(const FaultyProgram* faulty, const std::vector<std::size_t>& proved,
                                const Lines& named) {
  constexpr std::size_t most_suspects = 3;
  std::map<std::size_t, Weight> weights;
  for (const std::size_t line : named) weights[line].prior += named_weight;
  if (faulty != nullptr) {
    for (const Edit& edit : faulty->edits())
      weights[edit.line].prior += untried_weight * std::exp(-edit.cost);
    for (const Candidate& candidate : faulty->candidates) {
      Weight& weight = weights[candidate.edit->line];
      const double own = weight_of(candidate);
      weight.of_all += own;
      if (own > weight.of_best) {
        weight.of_best = own;
        weight.best = &candidate;
      }
    }
  }
  std::vector<Suspect> suspects;
  for (const std::size_t line : proved) {
    suspects.push_back({line, proved.size() == 1 ? msg::proved_line() : msg::proved_with_others()});
    weights.erase(line);
  }
  std::multimap<double, std::size_t, std::greater<>> ranked;
  for (const auto& [line, weight] : weights) ranked.emplace(weight.total(), line);
  for (const auto& [total, line] : ranked) {
    const Weight& weight = weights[line];
    const Candidate* best = weight.best;
    const bool does_good = best != nullptr && best->tally.merit() > notable_merit &&
                           best->is_perfect() == best->tally.is_perfect();
    const bool is_notable = named.contains(line) || does_good;
    if (!proved.empty() && !is_notable) continue;
    if (suspects.size() >= most_suspects) break;
    suspects.push_back({line, reason_for(best, named.contains(line), faulty, line)});
  }
  suspects.resize(std::min(suspects.size(), most_suspects));
  return suspects;
}

}  // namespace puri::repair
