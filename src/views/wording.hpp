#pragma once

#include "diagnose/run_samples.hpp"
#include "views/report.hpp"

// A report's facts in words, the same for every view.
namespace puri {

/// A result is good only if it solves the problem, and bad only if it convicts the program.
enum class Tone { good, bad, open };

/// A verdict as every view shows it.
struct Headline {
  Tone tone;
  Text words;

  [[nodiscard]] std::string sign() const;
  [[nodiscard]] Text with_sign() const { return sign() + " " + words; }
  /// For a page's style sheet, and for the workbench.
  [[nodiscard]] std::string tone_name() const;
};

Headline headline_of(Verdict verdict, const std::string& reason = "", bool only_samples = false);
Headline headline_of(const Ruling& ruling);
/// A case with no answer is never called right.
Headline headline_of(const SampleRun& sample);

/// What an AC does not show. Empty if it ran at full size, and for any other verdict.
Text shortfall_of(const Report& report);

/// Why puri is not sure. Empty if it is.
Text doubt_of(const Findings& findings);
/// The notes but that one, which has a place of its own.
std::vector<Text> other_notes(Findings findings);

/// "Right on 2 of 6 cases."
Text tally_of(const SampleRuns& all);

/// "14 cases run: 6 samples, 8 designed", then the time and memory beside their limits.
Text figures_of(const Report& report);
/// "Sample 2", for one of the few cases that a program is run on.
Text case_name(CaseKind kind, std::size_t number);

struct CaseTitles {
  Text input;
  Text answer;
};
CaseTitles counterexample_titles(const Counterexample& counterexample, Verdict verdict);

/// "IndexError at a.py, line 2: list index out of range". It holds the program's own words.
Text crash_words(const Crash& crash, const fs::path& source);
/// The same, short and safe to show.
Text brief_crash_words(const Crash& crash, const fs::path& source);

/// A finding with its line.
Text finding_words(const Finding& finding);
std::vector<Text> words_of_all(const Findings& findings);
std::vector<Text> words_of_kind(const Findings& findings, Finding::Kind kind);

Text progress_words(const Progress& progress);

}  // namespace puri
