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
// The line that has most to do with the first wrong state is worth a few. The edits of a line that
// has nothing to do with it keep only a share of their weight, since they mend by accident.
constexpr double lead_weight = 0.3;
constexpr double share_without_lead = 0.25;
// From this lead on, a line is said to have to do with that state.
constexpr double telling_lead = 0.3;
// With nothing else to go by, a line is as likely as the mistakes that it has room for.
constexpr double untried_weight = 1e-4;
// Beside a proof, a line whose edits have less merit is not worth a reader's time.
constexpr double notable_merit = 0.25;
// With less, its edits are no evidence against a line at all.
constexpr double least_merit = 0.1;
// From this suspicion on, a line is said to be run by the failing cases.
constexpr double telling_suspicion = 0.8;

// All that speaks against one line.
struct Weight {
  double prior = 0;
  /// Nothing if no first wrong state is known.
  std::optional<double> lead;
  double of_all = 0;
  double of_best = 0;
  /// That of the edit which weighs most.
  const Candidate* best = nullptr;

  [[nodiscard]] double total() const {
    const double of_edits = of_best + other_share * (of_all - of_best);
    if (!lead) return prior + of_edits;
    return prior + lead_weight * *lead + std::max(*lead, share_without_lead) * of_edits;
  }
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

// Empty if the line is a mere guess.
Text evidence_for(const Weight& weight, bool is_named, const FaultyProgram* faulty,
                  std::size_t line) {
  const Candidate* best = weight.best;
  const std::size_t tried = best != nullptr ? best->tally.failing + best->tally.passing : 0;
  if (best != nullptr && best->is_perfect()) return msg::passes_those_tried(tried);
  if (is_named) return msg::named_by_diagnosis();
  const bool does_good =
      best != nullptr && (best->tally.is_harmless() || best->tally.merit() > least_merit);
  if (weight.lead > telling_lead && !(does_good && best->tally.is_harmless()))
    return msg::leads_to_departure();
  if (does_good)
    return best->tally.is_perfect() ? msg::refuted(tried) : words_of_tally(best->tally);
  if (faulty != nullptr && suspicion_of(faulty->suite(), line) > telling_suspicion)
    return msg::run_by_failing();
  return {};
}

Text guess_at(const FaultyProgram* faulty, std::size_t line) {
  const bool was_run =
      faulty != nullptr && !faulty->suite().empty() && faulty->suite().front().lines.contains(line);
  return was_run ? msg::run_by_counterexample() : msg::often_holds_a_slip();
}

}  // namespace

std::vector<Suspect> rank_lines(const FaultyProgram* faulty, const std::vector<std::size_t>& proved,
                                const Lines& named, const std::map<std::size_t, double>& leads) {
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
  if (!leads.empty()) {
    for (auto& [line, weight] : weights) weight.lead = 0;
    for (const auto& [line, lead] : leads) weights[line].lead = lead;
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
    const Text evidence = evidence_for(weight, named.contains(line), faulty, line);
    if (!evidence.empty()) suspects.push_back({line, evidence});
  }
  if (suspects.empty() && !ranked.empty())
    suspects.push_back({ranked.begin()->second, guess_at(faulty, ranked.begin()->second)});
  suspects.resize(std::min(suspects.size(), most_suspects));
  return suspects;
}

std::vector<Suspect> on_lines_of_code(const std::vector<Suspect>& suspects, const Words& lines) {
  const auto has_code = [&](std::size_t line) {
    const std::string words = replace_all(lines[line - 1], "else", "");
    return words.find_first_not_of("{}()[];:, \t\r") != std::string::npos;
  };
  std::vector<Suspect> moved;
  for (Suspect suspect : suspects) {
    if (suspect.line > lines.size()) continue;
    while (suspect.line > 0 && !has_code(suspect.line)) --suspect.line;
    if (suspect.line > 0 && std::ranges::count(moved, suspect.line, &Suspect::line) == 0)
      moved.push_back(std::move(suspect));
  }
  return moved;
}

}  // namespace puri::repair
