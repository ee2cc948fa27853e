#include "repair/ranking.hpp"

#include <algorithm>
#include <cmath>

#include "repair/texts.hpp"

namespace puri::repair {
namespace {

// All that speaks against one line.
struct Weight {
  double total = 0;
  double of_best = 0;
  /// That of the edit which weighs most.
  const Candidate* best = nullptr;
};

double weight_of(const Candidate& candidate) {
  const Tally& tally = candidate.tally;
  // One that passes every sample and still fails a real run has most likely fitted the samples.
  constexpr double refuted_bonus = 0.004;
  double bonus = tally.is_harmless() ? 4 : 1;
  if (tally.is_perfect()) bonus = candidate.is_refuted ? refuted_bonus : 300;
  const double sureness = std::min(1.0, static_cast<double>(tally.failing + tally.passing) / 15);
  return bonus * sureness * std::pow(tally.merit(), 2) * std::exp(-0.7 * candidate.edit->cost);
}

Text words_of_tally(const Tally& tally) {
  if (tally.broken > 0)
    return msg::mends_and_breaks(tally.mended, tally.failing, tally.broken, tally.passing);
  return tally.passing > 0 ? msg::mends_some(tally.mended, tally.failing, tally.passing)
                           : msg::mends_some_alone(tally.mended, tally.failing);
}

Text reason_for(const Candidate* best, bool is_named, const FaultyProgram* faulty, std::size_t line) {
  const std::size_t tried = best != nullptr ? best->tally.failing + best->tally.passing : 0;
  if (best != nullptr && best->is_perfect()) return msg::passes_those_tried(tried);
  if (is_named) return msg::named_by_diagnosis();
  if (best != nullptr)
    return best->tally.is_perfect() ? msg::refuted(tried) : words_of_tally(best->tally);
  if (suspicion_of(faulty->suite(), line) > 0.8) return msg::run_by_failing();
  return faulty->suite().front().behaviour.lines.contains(line) ? msg::run_by_counterexample()
                                                                 : msg::often_holds_a_slip();
}

}  // namespace

std::vector<Suspect> rank_lines(const FaultyProgram* faulty, const std::vector<std::size_t>& proved,
                                const Lines& named) {
  constexpr std::size_t most_suspects = 3;
  std::map<std::size_t, Weight> weights;
  for (const std::size_t line : named) weights[line].total += 0.1;
  if (faulty != nullptr) {
    // With nothing else to go by, a line is as likely as the mistakes that it has room for.
    for (const Edit& edit : faulty->edits())
      weights[edit.line].total += 1e-4 * std::exp(-edit.cost);
    for (const Candidate& candidate : faulty->candidates) {
      Weight& weight = weights[candidate.edit->line];
      const double own = weight_of(candidate);
      // Many edits of a line do the same, so the others count for less than the best.
      weight.total += own > weight.of_best ? own - 0.8 * weight.of_best : 0.2 * own;
      if (own > weight.of_best) weight = {weight.total, own, &candidate};
    }
  }
  std::vector<Suspect> suspects;
  for (const std::size_t line : proved) {
    suspects.push_back({line, proved.size() == 1 ? msg::proved_line() : msg::proved_with_others()});
    weights.erase(line);
  }
  std::multimap<double, std::size_t, std::greater<>> ranked;
  for (const auto& [line, weight] : weights) ranked.emplace(weight.total, line);
  for (const auto& [total, line] : ranked) {
    const Weight& weight = weights[line];
    // Beside a proof, a line whose edits do little good is not worth a reader's time.
    const Candidate* best = weight.best;
    const bool does_good = best != nullptr && best->tally.merit() > 0.25 &&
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
