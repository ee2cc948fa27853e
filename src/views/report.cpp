#include "views/report.hpp"

#include "views/texts.hpp"

namespace puri {

Report report_of(Submission submission, Judgement judgement, Reveal reveal, Sequel<Repair> repair,
                 Sequel<SharedTracing> tracing, Sequel<States> states) {
  Report report{.submission = std::move(submission),
                .ruling = std::move(judgement.ruling),
                .interrupted = judgement.interrupted || repair.interrupted || tracing.interrupted ||
                               states.interrupted,
                .reveal = reveal,
                .cut_short = judgement.cut_short || repair.cut_short || tracing.cut_short ||
                             states.cut_short};
  for (const Findings* findings :
       {&judgement.findings, &states.notes, &repair.notes, &tracing.notes}) {
    for (const Finding& finding : *findings) {
      if (finding.level <= reveal) report.findings.push_back(finding);
    }
  }
  if (reveal >= Reveal::input) report.counterexample = std::move(judgement.counterexample);
  if (reveal >= Reveal::hint) report.growth = std::move(judgement.growth);
  if (reveal >= Reveal::line) report.repair = std::move(repair.value);
  if (reveal < Reveal::fix) report.repair.fix.reset();
  if (reveal >= Reveal::trace) {
    report.divergence = std::move(judgement.divergence);
    report.states = std::move(states.value);
    report.tracing = std::move(tracing.value);
    // The twin is the mended program.
    if (reveal < Reveal::fix && report.tracing && report.tracing->twin)
      report.tracing = std::make_shared<const trace::Tracing>(trace::Tracing{report.tracing->own});
    if (report.counterexample && !report.divergence && !report.tracing &&
        report.states.right.all.empty() && reveal == Reveal::trace)
      report.findings.push_back(
          {ids::no_trace, Finding::Kind::hint, Reveal::trace, msg::no_trace()});
  }
  return report;
}

Report lowered(Report report, Reveal reveal) {
  return report_of(std::move(report.submission),
                   {std::move(report.ruling), std::move(report.counterexample),
                    std::move(report.findings), std::move(report.divergence),
                    std::move(report.growth), report.interrupted, report.cut_short},
                   reveal, {std::move(report.repair)}, {std::move(report.tracing)},
                   {std::move(report.states)});
}

}  // namespace puri
