#include "app/attempts.hpp"

#include <algorithm>
#include <ctime>

#include "app/texts.hpp"
#include "repair/patch.hpp"

namespace puri {

namespace {

// The history tells by this note an AC that is no acceptance.

}  // namespace

void remember_attempt(const Report& report, std::string_view source, Repeat repeat,
                      const Client& client) {
  const Submission& submission = report.submission;
  Findings findings = report.findings;
  if (report.ruling.passed_only_samples())
    findings.push_back(Finding::note(ids::samples_only, shortfall_of(report)));
  try {
    record_attempt({.problem = submission.problem,
                    .title = submission.title,
                    .time = std::time(nullptr),
                    .path = fs::absolute(submission.source).lexically_normal(),
                    .language = submission.language,
                    .verdict = verdict_code(report.ruling.verdict),
                    .findings = findings},
                   source, repeat);
  } catch (const SystemError& error) {
    client.notify({msg::not_recorded(error.text)});
  }
}

Headline headline_of(const PastAttempt& attempt) {
  const auto* code = std::ranges::find(verdict_codes, attempt.verdict);
  if (code == verdict_codes.end()) return {Tone::open, attempt.verdict};
  return headline_of(static_cast<Verdict>(code - verdict_codes.begin()), "",
                     has_finding(attempt.findings, ids::samples_only));
}

std::vector<DiffLine> changes_between(const std::string& before, const std::string& after) {
  return repair::fix_between("", before, after).excerpt;
}

}  // namespace puri
