#include "repair/search.hpp"

#include <algorithm>
#include <cmath>

namespace puri::repair {

void Search::try_wave(FaultyProgram& current, std::size_t count, const Stop& hurry,
                      const Stop& stop) {
  const auto& progress = task_.tester.context.progress;
  const auto show = [&](std::size_t more) {
    tried += more;
    progress({.phase = Phase::trying_edits, .done = tried});
  };
  show(0);
  try {
    current.try_next(count, show, hurry);
  } catch (const Stopped&) {
    throw_if(stop);
  }
  // An edit that never ends is late too, and its proof is slow to fail.
  bool may_doubt = true;
  for (Candidate& candidate : current.candidates) {
    if (candidate.is_refuted) continue;
    const bool is_in_doubt = may_doubt && candidate.tally.is_only_late();
    if (is_in_doubt) may_doubt = false;
    if (!candidate.tally.is_perfect() && !is_in_doubt) continue;
    progress({Phase::proving_fix});
    std::string text = current.text_with(*candidate.edit);
    Proof proof = prove(task_, text, history_, stop);
    lack = proof.lack;
    if (proof.holds)
      proved_edit = {std::move(text),
                     {explanation_of(*candidate.edit)},
                     candidate.edit->line,
                     proof,
                     candidate.edit->splices};
    if (is_over()) return;
    if (proof.failure) current.learn(cases_.emplace_back(std::move(*proof.failure)), stop);
    candidate.is_refuted = true;
  }
}

// The second edit of a pair may be one that the search had yet to reach, and need no first.
void Search::drop_first_if_needless(const Edit& first, const Stop& stop) try {
  const auto splices = without_earlier(proved_edit->splices, first.splices);
  if (!splices) return;
  std::string text = spliced(faulty->tree().code(), *splices);
  const Proof proof = prove(task_, text, history_, stop);
  if (!proof.holds) return;
  const std::string_view before = std::string_view(text).substr(0, splices->front().begin);
  proved_edit->line = 1 + std::ranges::count(before, '\n');
  proved_edit->text = std::move(text);
  proved_edit->proof = proof;
  proved_edit->reasons.erase(proved_edit->reasons.begin());
} catch (const Stopped&) {  // the pair is proved all the same
}

void Search::try_pairs(std::size_t count, const Stop& hurry, const Stop& stop) {
  constexpr std::size_t second_edits = 700;
  constexpr std::size_t least_samples = 15;
  std::multimap<double, const Edit*> firsts;
  for (const auto& [edit, runner, variant, tally, is_refuted] : faulty->candidates) {
    const bool is_well_tried =
        tally.failing + tally.passing >= std::min(least_samples, faulty->suite().size());
    // If it failed where the runner let it pass, the runner can find no second edit either.
    const bool has_fooled_runner = is_refuted && tally.is_perfect();
    if (tally.is_harmless() && !has_fooled_runner && is_well_tried && !paired_.contains(edit))
      firsts.emplace(edit->cost - std::log(tally.merit()), edit);
  }
  std::set<std::size_t> lines;
  for (const auto& [cost, first] : firsts) {
    if (lines.size() == count || is_over() || hurry()) return;
    if (!lines.insert(first->line).second) continue;
    paired_.insert(first);
    // Cases that refuted earlier edits come last, and must not be left out for lack of time.
    std::deque<Case> cases(cases_.rbegin(), cases_.rend());
    std::ranges::stable_partition(cases, [&](const Case& test) {
      return std::ranges::any_of(faulty->suite(), [&](const Sample& sample) {
        return sample.fails && sample.test->input == test.input;
      });
    });
    FaultyProgram second(task_, faulty->text_with(*first), cases, known_, hurry);
    if (second.untried() > 0) try_wave(second, second_edits, hurry, stop);
    if (!proved_edit) continue;
    proved_edit->reasons.insert(proved_edit->reasons.begin(), explanation_of(*first));
    proved_edit->line = first->line;
    drop_first_if_needless(*first, stop);
  }
}

void Search::run(const std::string& text, const Case& counterexample, const Stop& hurry,
                 const Stop& stop) {
  constexpr std::size_t first_wave = 300;
  constexpr std::size_t largest_wave = 2400;
  task_.tester.context.progress({Phase::trying_edits});
  cases_ = gather_cases(task_.tester, counterexample, hurry);
  history_.add_failure(counterexample);
  for (const Case& test : cases_) history_.seen.insert(test.input);
  faulty.emplace(task_, text, cases_, known_, hurry);
  const auto try_waves = [&](std::size_t count, std::size_t most_waves) {
    for (; most_waves > 0 && faulty->untried() > 0 && !is_over(); --most_waves) {
      throw_if(hurry);
      try_wave(*faulty, count, hurry, stop);
      count = std::min(3 * count, largest_wave);
    }
  };
  try_waves(first_wave, 2);
  // Two likely edits, and then an expression that fits the runs, come before a far-fetched edit.
  if (!is_over() && faulty->untried() > 0) try_pairs(1, hurry, stop);
  if (is_over()) return;
  faulty->synthesise(hurry);
  try_waves(first_wave, SIZE_MAX);
  if (is_over()) return;
  throw_if(hurry);
  try_pairs(2, hurry, stop);
}

}  // namespace puri::repair
