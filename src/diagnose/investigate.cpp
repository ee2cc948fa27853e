#include "diagnose/investigate.hpp"

#include <algorithm>

#include "diagnose/generic_mistakes.hpp"
#include "diagnose/models.hpp"
#include "diagnose/one_run.hpp"
#include "diagnose/pattern.hpp"
#include "diagnose/texts.hpp"
#include "judge/shrinking.hpp"

namespace puri {
namespace {

struct Diagnosis {
  Findings findings;
  std::optional<Divergence> divergence;
  /// What a run under the sanitizers found.
  Crash checked;
};

Text pattern_of(const Tester& tester, Evidence& evidence) {
  const KnownMistakes* known = tester.problem.known_mistakes();
  if (known == nullptr) return {};
  tester.context.progress({Phase::seeking_pattern});
  const std::vector<std::size_t> cases = simplest_cases(tester, nullptr, std::chrono::hours(1));
  // If a spread of the cases all fail, the rest will tell nothing more.
  std::vector<std::size_t> spread;
  for (std::size_t i = 0; i < cases.size(); i += 10) spread.push_back(cases[i]);
  if (evidence.gather(spread) && !std::ranges::all_of(evidence.trials(), &Trial::failed))
    evidence.gather(cases);
  std::vector<Observation> observations;
  for (const Trial& trial : evidence.trials())
    observations.push_back({known->features(trial.test.input), trial.test.answer, trial.failed()});
  return find_pattern(observations);
}

// `diagnosis` is kept up to date, so that it survives an interruption.
void diagnose(const Tester& tester, const SourceFile& source, Evidence& evidence,
              const Shrunk& shrunk, Diagnosis& diagnosis) {
  const Trial& failure = shrunk.trial;
  tester.context.progress({Phase::diagnosing});
  // A program that builds too much or never ends is slow to probe, and no model describes it.
  const bool can_probe = !failure.is_costly() && !shrunk.unstable;
  std::optional<Finding> mistake = reads_local_file(tester, source, failure);
  if (!mistake && can_probe) mistake = output_mistake(tester, evidence, failure);
  if (!mistake && can_probe) {
    if (auto match = match_model(tester, evidence, failure)) {
      mistake = std::move(match->mistake);
      diagnosis.divergence = std::move(match->divergence);
    }
  }
  if (mistake) diagnosis.findings.push_back(*mistake);
  if (mistake && failure.verdict != Verdict::RE) return;

  const std::optional<Crash> checked = run_checked(tester, failure);
  diagnosis.checked = checked.value_or(Crash());
  if (mistake) return;
  const auto inspected = !checked && failure.verdict == Verdict::MLE
                             ? tester.inspect(Inspection::small_stack, failure.test)
                             : checked;
  if (const auto shown = match_symptoms(tester, evidence, failure, inspected.value_or(Crash()))) {
    diagnosis.findings.push_back(*shown);
  } else if (const Text pattern = can_probe ? pattern_of(tester, evidence) : Text();
             !pattern.empty()) {
    diagnosis.findings.push_back(Finding::pattern("pattern", pattern));
  }
}

Judgement judgement_of(const Examination& examination, const std::optional<Shrunk>& shrunk,
                       const Diagnosis& diagnosis, const Caveats& later_caveats) {
  Judgement judgement{examination.ruling, std::nullopt, diagnosis.findings, diagnosis.divergence};
  if (shrunk) {
    const Trial& trial = shrunk->trial;
    judgement.ruling.unstable = shrunk->unstable;
    judgement.counterexample = {trial.test,       trial.run.output,
                                trial.run.errors, located_crash(trial, diagnosis.checked),
                                shrunk->complete, shrunk->words_before};
    if (shrunk->unstable)
      judgement.findings.push_back(Finding::pattern("unstable", msg::unstable()));
    add_findings(judgement.findings, shrunk->hints);
    add_findings(judgement.findings, hints_on(trial, diagnosis.checked));
  }
  Caveats caveats = examination.caveats;
  add_caveats(caveats, later_caveats);
  add_findings(judgement.findings, examination.notes);
  add_findings(judgement.findings, notes_of(caveats));
  return judgement;
}

}  // namespace

Judgement as_examined(const Examination& examination) {
  const auto& failure = examination.failure;
  return judgement_of(examination, failure ? std::optional(Shrunk{*failure}) : std::nullopt, {},
                      {});
}

Judgement investigate(const Tester& tester, const SourceFile& source,
                      const Examination& examination) {
  if (!examination.failure) return as_examined(examination);
  Shrunk shrunk{*examination.failure};
  Diagnosis diagnosis;
  Caveats caveats;
  bool interrupted = false;
  try {
    Evidence evidence = evidence_from(tester, examination);
    shrunk = shrink_failure(tester, evidence, *examination.failure);
    throw_if(tester.context.stop);
    diagnose(tester, source, evidence, shrunk, diagnosis);
    caveats = evidence.caveats();
  } catch (const Stopped&) {
    interrupted = true;
  }
  Judgement judgement = judgement_of(examination, shrunk, diagnosis, caveats);
  judgement.interrupted = interrupted;
  return judgement;
}

}  // namespace puri
