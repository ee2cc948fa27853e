#include "views/report.hpp"

#include "views/texts.hpp"

namespace puri {

Report report_of(Submission submission, Judgement judgement, Reveal reveal) {
  Report report{.submission = std::move(submission),
                .ruling = std::move(judgement.ruling),
                .interrupted = judgement.interrupted,
                .reveal = reveal,
                .cut_short = judgement.cut_short};
  for (Finding& finding : judgement.findings) {
    if (finding.level <= reveal) report.findings.push_back(std::move(finding));
  }
  if (reveal >= Reveal::input) report.counterexample = std::move(judgement.counterexample);
  if (reveal >= Reveal::hint) report.growth = std::move(judgement.growth);
  if (reveal >= Reveal::line) report.remedy = std::move(judgement.remedy);
  if (reveal < Reveal::fix) report.remedy.fix.reset();
  if (reveal >= Reveal::trace) {
    report.divergence = std::move(judgement.divergence);
    report.tracing = std::move(judgement.tracing);
    // The twin is the mended program.
    if (reveal < Reveal::fix && report.tracing && report.tracing->twin)
      report.tracing = std::make_shared<const trace::Tracing>(trace::Tracing{report.tracing->own});
    if (report.counterexample && !report.divergence && !report.tracing && reveal == Reveal::trace)
      report.findings.push_back({"no-trace", Finding::Kind::hint, Reveal::trace, msg::no_trace()});
  }
  return report;
}

Report lowered(Report report, Reveal reveal) {
  return report_of(
      std::move(report.submission),
      {std::move(report.ruling), std::move(report.counterexample), std::move(report.findings),
       std::move(report.divergence), std::move(report.growth), std::move(report.remedy),
       std::move(report.tracing), report.interrupted, report.cut_short},
      reveal);
}

}  // namespace puri
