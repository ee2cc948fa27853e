#pragma once

#include <string>

#include "judge/judge.hpp"

namespace puri {

/// How much help a report gives. Each step adds to the one before.
enum class Reveal { verdict, input, hint, trace };

/// A judgement, ready to be shown.
struct Report : Judgement {
  /// A command that explains the counterexample, if there is one.
  std::string explain_command;
  /// The runtime error's name, which even a real judge tells.
  std::string reason;
};

/// Leaves out what is past `reveal`, so that no renderer can leak it.
Report report_of(Judgement judgement, Reveal reveal);

/// The online judge's words: "틀렸습니다", "Runtime error (IndexError)".
Text verdict_words(Verdict verdict, const std::string& reason = "");
/// "14 cases (6 samples, 8 designed) · 31 ms · 9,120 KB", and the limits.
Text figures_of(const Judgement& judgement);
/// The answer, or a word that there is none.
std::string expected_of(const Trial& trial, Locale locale);
Text counterexample_title(const Judgement& judgement);

/// A program's text as lines that are safe to show, cut short with a note of how much is missing.
std::vector<std::string> safe_lines(std::string_view text, std::size_t most_lines,
                                    std::size_t most_columns, Locale locale);

/// Those lines as one text, for where long lines do no harm.
std::string safe_text(std::string_view text, std::size_t most_lines, Locale locale);

}  // namespace puri
