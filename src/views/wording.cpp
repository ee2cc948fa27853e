#include "views/wording.hpp"

#include <algorithm>
#include <array>

#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "views/progress_texts.hpp"
#include "views/texts.hpp"

namespace puri {
namespace {

Text hunt_words(const Ruling& ruling) {
  const auto [inputs, families] = ruling.hunted;
  if (ruling.verdict != Verdict::AC || inputs + families == 0) return {};
  return (families == 0 ? msg::hunted_small(grouped(inputs))
                        : msg::hunted(grouped(inputs), families)) +
         "\n";
}

std::string progress_bar(std::size_t done, std::size_t total) {
  constexpr std::size_t width = 24;
  const std::size_t filled = width * done / total;
  return "[" + repeat("#", filled) + repeat("-", width - filled) + "]";
}

// The online judge's words: "틀렸습니다", "Runtime error (IndexError)".
Text verdict_words(Verdict verdict, const std::string& reason) {
  const std::array words{msg::accepted,      msg::wrong_answer,  msg::time_limit,
                         msg::memory_limit,  msg::runtime_error, msg::output_limit,
                         msg::compile_error, msg::not_sure};
  return words.at(static_cast<std::size_t>(verdict))() +
         (reason.empty() ? "" : " (" + printable(reason) + ")");
}

}  // namespace

std::string Headline::sign() const {
  return std::array{"✓", "✗", "?"}.at(static_cast<std::size_t>(tone));
}

std::string Headline::tone_name() const {
  return std::array{"good", "bad", "open"}.at(static_cast<std::size_t>(tone));
}

Headline headline_of(Verdict verdict, const std::string& reason, bool only_samples) {
  if (only_samples) return {Tone::open, msg::passed_samples()};
  const Text words = verdict_words(verdict, reason);
  if (verdict == Verdict::UNSURE) return {Tone::open, words};
  return {verdict == Verdict::AC ? Tone::good : Tone::bad, words};
}

Headline headline_of(const Ruling& ruling) {
  return headline_of(ruling.verdict, ruling.reason, ruling.passed_only_samples());
}

Text shortfall_of(const Report& report) {
  if (report.ruling.passed_only_samples()) return msg::samples_are_no_proof();
  return report.passed_only_small() ? msg::not_full_size() : Text();
}

Text doubt_of(const Findings& findings) {
  std::vector<Text> reasons;
  for (const Finding& finding : findings) {
    if (finding.id == ids::unsure) reasons.push_back(finding.text);
  }
  return join(reasons, "\n");
}

std::vector<Text> other_notes(Findings findings) {
  std::erase_if(findings, [](const Finding& finding) { return finding.id == ids::unsure; });
  return words_of_kind(findings, Finding::Kind::note);
}

Headline headline_of(const SampleRun& sample) {
  const auto& [test, run, verdict, output_cut, excuse] = sample.trial;
  if (verdict != Verdict::AC)
    return headline_of(verdict, verdict == Verdict::RE ? run.crash.name : "");
  if (test.kind == CaseKind::unanswered) return {Tone::open, msg::nothing_to_compare()};
  return {Tone::good, msg::right_here()};
}

Text tally_of(const SampleRuns& all) {
  const auto is_right = [](const SampleRun& sample) {
    return !sample.trial.failed() && sample.trial.test.kind != CaseKind::unanswered;
  };
  return join({msg::tally(std::ranges::count_if(all.runs, is_right), all.runs.size() + all.not_run),
               all.not_run > 0 ? msg::not_run(all.not_run) : Text()},
              " ");
}

Text figures_of(const Report& report) {
  const Ruling& ruling = report.ruling;
  const Limits& limits = report.submission.limits;
  if (ruling.verdict == Verdict::CE) return {};
  const std::array names{msg::saved_cases, msg::sample_cases,    msg::designed_cases,
                         msg::fixed_cases, msg::generated_cases, msg::unanswered_cases,
                         msg::made_cases};
  std::vector<Text> kinds;
  kinds.reserve(ruling.cases.size());
  for (const auto& [kind, count] : ruling.cases)
    kinds.push_back(names.at(static_cast<std::size_t>(kind))(count));
  const bool is_runtimes_memory =
      ruling.verdict != Verdict::MLE && ruling.memory_kb > 1024 * std::int64_t{limits.memory_mb};
  // A program that was stopped would have used more.
  const bool was_stopped = ruling.verdict == Verdict::TLE || ruling.verdict == Verdict::MLE;
  const auto usage = was_stopped ? msg::usage_when_stopped : msg::usage;
  return msg::cases_run(ruling.cases_run(), join(kinds, ", ")) + "\n" + hunt_words(ruling) +
         (ruling.verdict == Verdict::AC && ruling.full_size ? msg::full_size() + "\n" : Text()) +
         usage(grouped(ruling.time_ms), grouped(limits.time_ms), grouped(ruling.memory_kb),
               grouped(limits.memory_mb)) +
         (is_runtimes_memory ? "\n" + msg::runtime_memory() : Text()) +
         (ruling.unstable ? "\n" + msg::only_sometimes() : Text());
}

Text case_name(CaseKind kind, std::size_t number) {
  if (kind == CaseKind::saved) return msg::own_case();
  return kind == CaseKind::sample ? msg::sample_case(number) : msg::problems_case(number);
}

CaseTitles counterexample_titles(const Counterexample& counterexample, Verdict verdict) {
  if (verdict == Verdict::UNSURE) {
    return {msg::doubted_input(),
            counterexample.test.has_stored_answer ? msg::expected() : msg::doubted_answer()};
  }
  return {counterexample.shrunk ? msg::smallest_input() : msg::failing_input(), msg::expected()};
}

Text crash_words(const Crash& crash, const fs::path& source) {
  const Text place = crash.line
                         ? msg::crash_at(crash.name, readable_name(source.filename()), *crash.line)
                         : crash.name;
  return join({place, detail_beyond_name(crash)}, ": ");
}

Text brief_crash_words(const Crash& crash, const fs::path& source) {
  constexpr std::size_t most_columns = 400;
  Text words = printable_text(crash_words(crash, source));
  words.en = shortened(words.en, most_columns);
  words.ko = shortened(words.ko, most_columns);
  return words;
}

Text finding_words(const Finding& finding) {
  if (finding.line && finding.id == ids::hot_line) return msg::of_line(*finding.line, finding.text);
  return finding.line ? msg::at_line(*finding.line, finding.text) : finding.text;
}

std::vector<Text> words_of_all(const Findings& findings) {
  std::vector<Text> words(findings.size());
  std::ranges::transform(findings, words.begin(), finding_words);
  return words;
}

std::vector<Text> words_of_kind(const Findings& findings, Finding::Kind kind) {
  std::vector<Text> words;
  for (const Finding& finding : findings) {
    if (finding.kind == kind) words.push_back(finding_words(finding));
  }
  return words;
}

Text progress_words(const Progress& progress) {
  const auto& [phase, file, done, total, bytes, passed] = progress;
  switch (phase) {
    case Phase::precompiling:
      return msg::precompiling(file);
    case Phase::compiling:
      return msg::compiling(shown(file));
    case Phase::preparing_tests:
      return msg::preparing_tests();
    case Phase::making_cases:
      return msg::making_case(done, total);
    case Phase::running_cases:
      return msg::running_case(done, total);
    case Phase::hunting:
      return done == 0 ? msg::preparing_hunt(passed) : msg::hunting(passed, grouped(done));
    case Phase::studying_validator:
      return msg::studying_validator();
    case Phase::checking_reference:
      return msg::checking_reference();
    case Phase::measuring_growth:
      return msg::measuring_growth();
    case Phase::confirming_timeout:
      return msg::confirming_timeout();
    case Phase::seeking_smaller:
      return msg::seeking_smaller();
    case Phase::shrinking:
      return msg::shrinking(grouped(bytes), done);
    case Phase::diagnosing:
      return msg::diagnosing();
    case Phase::seeking_pattern:
      return msg::seeking_pattern();
    case Phase::comparing_states:
      return msg::comparing_states();
    case Phase::trying_edits:
      return msg::trying_edits(grouped(done));
    case Phase::proving_fix:
      return msg::proving_fix();
    case Phase::tracing:
      return msg::tracing();
    case Phase::adding_problems:
      return msg::adding_problem(done, total);
    case Phase::judging_files:
      return msg::judging_files(progress_bar(done, total), done, total);
  }
  return {};
}

}  // namespace puri
