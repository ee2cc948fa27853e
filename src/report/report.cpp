#include "report/report.hpp"

#include <algorithm>
#include <array>

#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "report/texts.hpp"

namespace puri {

Report report_of(Judgement judgement, Reveal reveal) {
  Report report{std::move(judgement)};
  if (report.verdict == Verdict::RE && report.counterexample)
    report.reason = printable(report.counterexample->crash.name);
  if (reveal < Reveal::trace && report.diagnosis) report.diagnosis->parting.reset();
  if (reveal == Reveal::trace && report.counterexample &&
      !(report.diagnosis && report.diagnosis->parting)) {
    report.hints.push_back(msg::no_trace());
  }
  if (reveal < Reveal::hint) {
    report.diagnosis.reset();
    report.pattern = {};
    report.hints.clear();
  }
  if (reveal < Reveal::input) {
    report.counterexample.reset();
    report.saved_at.clear();
    if (report.verdict != Verdict::CE) report.message = report.reason;
  }
  return report;
}

Text verdict_words(Verdict verdict, const std::string& reason) {
  const std::array words{msg::accepted,     msg::wrong_answer,  msg::time_limit,
                         msg::memory_limit, msg::runtime_error, msg::output_limit,
                         msg::compile_error};
  return words.at(static_cast<std::size_t>(verdict))() +
         (reason.empty() ? "" : " (" + reason + ")");
}

Text figures_of(const Judgement& judgement) {
  if (judgement.verdict == Verdict::CE) return {};
  const std::array names{msg::saved_cases, msg::sample_cases,    msg::designed_cases,
                         msg::fixed_cases, msg::generated_cases, msg::unanswered_cases};
  std::vector<Text> kinds;
  kinds.reserve(judgement.cases.size());
  for (const auto& [kind, count] : judgement.cases)
    kinds.push_back(names.at(static_cast<std::size_t>(kind))(count));
  return msg::cases_run(judgement.cases_run(), join(kinds, ", ")) + "\n" +
         msg::usage(grouped(judgement.time_ms), grouped(judgement.limits.time_ms),
                    grouped(judgement.memory_kb), grouped(judgement.limits.memory_mb));
}

std::string expected_of(const Trial& trial, Locale locale) {
  return trial.test.kind == CaseKind::unanswered ? msg::not_known().in(locale) : trial.test.answer;
}

Text counterexample_title(const Judgement& judgement) {
  return judgement.fully_shrunk ? msg::smallest_input() : msg::failing_input();
}

std::vector<std::string> safe_lines(std::string_view text, std::size_t most_lines,
                                    std::size_t most_columns, Locale locale) {
  if (text.empty()) return {msg::nothing().in(locale)};
  const std::size_t total = std::ranges::count(text, '\n') + (text.ends_with('\n') ? 0 : 1);
  std::vector<std::string> lines;
  for (std::size_t i = 0; i < total; ++i) {
    std::string_view line = text.substr(0, text.find('\n'));
    text.remove_prefix(std::min(line.size() + 1, text.size()));
    // The first and last lines both matter: a traceback ends with its error.
    if (total > most_lines && i >= most_lines / 2 && i < total - most_lines / 2) {
      if (i == most_lines / 2)
        lines.push_back(msg::more_lines(grouped(total - most_lines / 2 * 2)).in(locale));
      continue;
    }
    if (line.ends_with('\r')) line.remove_suffix(1);
    const std::string safe = printable(line.substr(0, 8 * most_columns));
    lines.push_back(display_width(safe) > most_columns
                        ? std::string(first_columns(safe, most_columns - 1)) + "…"
                        : safe);
  }
  return lines;
}

std::string safe_text(std::string_view text, std::size_t most_lines, Locale locale) {
  std::string safe;
  for (const std::string& line : safe_lines(text, most_lines, 2000, locale)) safe += line + "\n";
  return safe;
}

}  // namespace puri
