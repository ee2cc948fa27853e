#include <algorithm>

#include "diagnose/detectors.hpp"
#include "diagnose/texts.hpp"
#include "inputs/shrink/shrink.hpp"
#include "problems/compare.hpp"
#include "system/parallel.hpp"

namespace puri {
namespace {

// For each model still in the running: how many probes where it is wrong, and where it is right.
constexpr std::size_t probes_of_each_kind = 32;
// A model that says only "may fail" needs this many real failures behind it.
constexpr std::size_t least_failures = 6;

struct Hypothesis {
  const Mistake* mistake;
  const Model* model;
};

bool expects_trouble(const Prediction& prediction, std::string_view answer) {
  using enum Prediction::Kind;
  return prediction.kind == prints ? !same_output(answer, prediction.output)
                                   : prediction.kind != unknown;
}

bool agrees(const Prediction& prediction, const Trial& trial) {
  switch (prediction.kind) {
    case Prediction::Kind::prints:
      return trial.run.clean() && same_words(prediction.output, trial.run.output);
    case Prediction::Kind::crashes:
      return trial.verdict == Verdict::RE;
    case Prediction::Kind::fails:
      return trial.failed();
    default:
      return prediction.kind != Prediction::Kind::unusable;
  }
}

std::vector<Hypothesis> those_that_explain(const Trial& failure, const std::vector<Hypothesis>& all,
                                           const RunContext& context) {
  std::vector<Prediction> predictions(all.size());
  for_each_parallel(all.size(), context.jobs, context.stop, [&](std::size_t i, const Stop&) {
    predictions[i] = all[i].model->predict(failure.test.input);
  });
  std::vector<Hypothesis> hypotheses;
  for (std::size_t i = 0; i < all.size(); ++i) {
    const bool explains = predictions[i].kind != Prediction::Kind::prints ||
                          expects_trouble(predictions[i], failure.test.answer);
    if (explains && agrees(predictions[i], failure)) hypotheses.push_back(all[i]);
  }
  return hypotheses;
}

void drop_refuted(std::vector<Hypothesis>& hypotheses, const Evidence& evidence, std::size_t from) {
  std::erase_if(hypotheses, [&](const Hypothesis& hypothesis) {
    return std::any_of(evidence.trials().begin() + static_cast<std::ptrdiff_t>(from),
                       evidence.trials().end(), [&](const Trial& trial) {
                         return !agrees(hypothesis.model->predict(trial.test.input), trial);
                       });
  });
}

// Up to `most` of the inputs, evenly from the smallest to the largest.
void add_spread(const std::vector<const std::string*>& inputs, std::size_t most,
                std::vector<std::string>& chosen) {
  const std::size_t count = std::min(most, inputs.size());
  for (std::size_t i = 0; i < count; ++i) {
    chosen.push_back(*inputs[count == 1 ? 0 : i * (inputs.size() - 1) / (count - 1)]);
  }
}

// Probes where the first hypothesis is wrong, where it is right, and where it differs from a rival.
std::vector<std::string> probes_for(const std::vector<Hypothesis>& hypotheses,
                                    const std::vector<Case>& pool) {
  Words inputs;
  for (const Case& probe : pool) inputs.push_back(probe.input);
  for (const auto& [mistake, model] : hypotheses) {
    if (model->foresee) model->foresee(inputs);
  }
  std::vector<const std::string*> wrong;
  std::vector<const std::string*> right;
  std::vector<std::vector<const std::string*>> disputed(hypotheses.size());
  for (const Case& probe : pool) {
    const Prediction prediction = hypotheses.front().model->predict(probe.input);
    if (prediction.kind != Prediction::Kind::unknown) {
      auto& its_kind = expects_trouble(prediction, probe.answer) ? wrong : right;
      its_kind.push_back(&probe.input);
    }
    for (std::size_t i = 1; i < hypotheses.size(); ++i) {
      if (hypotheses[i].mistake != hypotheses.front().mistake && disputed[i].size() < 8 &&
          hypotheses[i].model->predict(probe.input) != prediction) {
        disputed[i].push_back(&probe.input);
      }
    }
  }
  std::vector<std::string> chosen;
  add_spread(wrong, probes_of_each_kind, chosen);
  // A model that says only "may fail" is refuted only where it is right, so it gets more there.
  const bool is_vague = !wrong.empty() && hypotheses.front().model->predict(*wrong.front()).kind ==
                                              Prediction::Kind::may_fail;
  add_spread(right, (is_vague ? 4 : 1) * probes_of_each_kind, chosen);
  for (const auto& some : disputed) add_spread(some, some.size(), chosen);
  return chosen;
}

std::vector<Case> pool_of(const Tester& tester, const KnownMistakes& known) {
  std::vector<Case> pool = known.probes();
  for (std::size_t i = 0; i < tester.problem.cases->count(); ++i) {
    Reply<Case> test = tester.problem.cases->at(i, tester.context);
    const bool is_heavy = known.largest_probe &&
                          (test.value.full_size || test.value.input.size() > *known.largest_probe);
    if (test.ok() && !is_heavy) pool.push_back(std::move(test.value));
  }
  std::ranges::sort(pool, is_simpler, &Case::input);
  pool.erase(std::ranges::unique(pool, {}, &Case::input).begin(), pool.end());
  pool.resize(std::min(pool.size(), known.most_probes));
  return pool;
}

bool is_borne_out(const Hypothesis& hypothesis, const Evidence& evidence) {
  std::size_t failures = 0;
  std::size_t doubts = 0;
  for (const Trial& trial : evidence.trials()) {
    const Prediction prediction = hypothesis.model->predict(trial.test.input);
    if (!expects_trouble(prediction, trial.test.answer)) continue;
    failures += trial.failed() ? 1 : 0;
    doubts += prediction.kind == Prediction::Kind::may_fail ? 1 : 0;
  }
  // Where the mistake only may fail, it has to in one of so many cases. More would name it by
  // chance.
  constexpr std::size_t doubts_per_failure = 5;
  if (doubts == 0) return failures > 0;
  return failures >= least_failures && doubts_per_failure * failures >= doubts;
}

// Each mistake that is still in the running gets one of its models through a full set of probes.
std::vector<Hypothesis> whole_matches(std::vector<Hypothesis> hypotheses,
                                      const std::vector<Case>& pool, Evidence& evidence) {
  std::vector<Hypothesis> proven;
  while (!hypotheses.empty()) {
    const Hypothesis first = hypotheses.front();
    const std::size_t seen = evidence.trials().size();
    const auto probes = probes_for(hypotheses, pool);
    evidence.search(probes, [&](const Trial& trial) {
      return !agrees(first.model->predict(trial.test.input), trial);
    });
    drop_refuted(hypotheses, evidence, seen);
    drop_refuted(proven, evidence, seen);
    if (hypotheses.empty() || hypotheses.front().model != first.model) continue;
    const bool holds = is_borne_out(first, evidence);
    if (holds) proven.push_back(first);
    std::erase_if(hypotheses, [&](const Hypothesis& other) {
      return holds ? other.mistake == first.mistake : other.model == first.model;
    });
  }
  return proven;
}

// How many of the program's failures a model predicts exactly. 0 if the program ever gets away
// with the mistake, or is so often wrong elsewhere that it could agree by chance.
std::size_t failures_explained(const Model& model, const Evidence& evidence) {
  std::size_t explained = 0;
  std::size_t passes = 0;
  std::size_t others = 0;
  for (const Trial& trial : evidence.trials()) {
    const Prediction prediction = model.predict(trial.test.input);
    if (prediction.kind != Prediction::Kind::prints) continue;
    if (!expects_trouble(prediction, trial.test.answer)) {
      if (trial.failed()) {
        ++others;
      } else {
        ++passes;
      }
    } else if (agrees(prediction, trial)) {
      ++explained;
    } else {
      return 0;
    }
  }
  // A program that fails nearly everywhere else too agrees with the model by accident.
  constexpr std::size_t most_others_per_pass = 4;
  return others > most_others_per_pass * passes ? 0 : explained;
}

// A program with two mistakes agrees with the model of one wherever that model goes wrong. So may
// a program with a single mistake that has no model, and the runs cannot tell the two apart.
std::optional<Hypothesis> partial_match(std::vector<Hypothesis> hypotheses,
                                        const std::vector<Case>& pool, Evidence& evidence) {
  constexpr std::size_t least_explained = 12;
  for (const Hypothesis& hypothesis : hypotheses) {
    if (failures_explained(*hypothesis.model, evidence) == 0) continue;
    evidence.search(probes_for({hypothesis}, pool), [&](const Trial& trial) {
      const Prediction prediction = hypothesis.model->predict(trial.test.input);
      return expects_trouble(prediction, trial.test.answer) && !agrees(prediction, trial);
    });
  }
  std::erase_if(hypotheses, [&](const Hypothesis& hypothesis) {
    return failures_explained(*hypothesis.model, evidence) < least_explained;
  });
  const bool is_one_mistake =
      !hypotheses.empty() && std::ranges::count(hypotheses, hypotheses.front().mistake,
                                                &Hypothesis::mistake) == std::ssize(hypotheses);
  return is_one_mistake ? std::optional(hypotheses.front()) : std::nullopt;
}

ModelMatch match_of(const Hypothesis& hypothesis, const Trial& failure) {
  const auto& [mistake, model] = hypothesis;
  return {{Finding::mistake(FindingId(mistake->id), mistake->text)},
          model->divergence ? model->divergence(failure.test.input) : std::nullopt};
}

}  // namespace

ModelMatch match_model(const Tester& tester, Evidence& evidence, const Trial& failure) {
  const KnownMistakes known = tester.problem.teaching->known_mistakes(tester.context);
  std::vector<Hypothesis> hypotheses;
  for (const Mistake& mistake : known.mistakes) {
    for (const Model& model : mistake.models) hypotheses.push_back({&mistake, &model});
  }
  hypotheses = those_that_explain(failure, hypotheses, tester.context);
  if (hypotheses.empty()) return {};
  const std::vector<Case> pool = pool_of(tester, known);
  std::vector<Hypothesis> unrefuted = hypotheses;
  drop_refuted(unrefuted, evidence, 0);
  const std::vector<Hypothesis> proven = whole_matches(unrefuted, pool, evidence);
  if (!proven.empty()) return proven.size() == 1 ? match_of(proven.front(), failure) : ModelMatch();

  std::erase_if(hypotheses, [&](const Hypothesis& hypothesis) {
    return hypothesis.model->predict(failure.test.input).kind != Prediction::Kind::prints;
  });
  const auto partial = partial_match(hypotheses, pool, evidence);
  if (!partial) return {};
  ModelMatch match = match_of(*partial, failure);
  match.findings.push_back(Finding::hint(ids::another_mistake, msg::matches_in_part()));
  return match;
}

}  // namespace puri
