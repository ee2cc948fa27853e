#include "report/terminal_report.hpp"

#include <algorithm>

#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "render/terminal_figure.hpp"
#include "report/texts.hpp"

namespace puri {
namespace {

using Lines = std::vector<std::string>;

// Two columns if they fit, and otherwise one above the other.
std::string side_by_side(const Lines& left, const Lines& right, std::size_t width) {
  const std::size_t column = widest(left) + 4;
  std::string text;
  if (column + widest(right) > width) {
    for (const Lines& lines : {left, {""}, right}) {
      for (const std::string& line : lines) text += line + "\n";
    }
    return text;
  }
  for (std::size_t i = 0; i < std::max(left.size(), right.size()); ++i) {
    text.append(trim_end(pad_right(i < left.size() ? left[i] : "", column) +
                         (i < right.size() ? right[i] : "")))
        .append("\n");
  }
  return text;
}

Lines titled(const Text& title, const std::string& body, const Terminal& terminal) {
  return split(terminal.paint(Ink::bold, terminal.say(title)) + "\n" + body, '\n');
}

std::string parting_text(const Parting& parting, const Terminal& terminal) {
  Terminal inner = terminal;
  inner.width = std::max<std::size_t>(terminal.width, 40) - 2;
  const std::string figures = side_by_side(
      titled(msg::right_method(), draw({parting.right}, inner), terminal),
      titled(msg::with_mistake(), draw({parting.wrong}, inner), terminal), inner.width);
  return terminal.section(msg::trace_heading(), parting.text) + "\n" + indented(figures, "  ") +
         "\n" + terminal.paragraph(msg::trace_is_a_model(), "  ");
}

std::string bullets(const Text& title, const std::vector<Text>& items, const Terminal& terminal) {
  std::string text = items.empty() ? "" : terminal.heading(title);
  for (const Text& item : items) text += terminal.paragraph(item, "  - ");
  return text;
}

std::string verdict_text(Verdict verdict, const std::string& reason, const Terminal& terminal) {
  const std::string words = terminal.say(verdict_words(verdict, reason));
  return verdict == Verdict::AC ? terminal.paint(Ink::good, "✓ " + words)
                                : terminal.paint(Ink::bad, "✗ " + words);
}

// A program's text, made safe, behind a bar that shows where its lines start.
std::string quoted_text(std::string_view text, const Terminal& terminal,
                        std::size_t most_lines = 24) {
  std::string quoted;
  for (const std::string& line : safe_lines(text, most_lines, 200, terminal.locale)) {
    quoted += "  " + terminal.paint(Ink::dim, "│") + (line.empty() ? "" : " " + line) + "\n";
  }
  return quoted;
}

std::string stderr_text(const Trial& trial, const Terminal& terminal) {
  const std::string& errors = trial.outcome.errors;
  return errors.empty() ? ""
                        : terminal.heading(msg::its_stderr()) + quoted_text(errors, terminal, 60);
}

std::string outputs_text(const Trial& trial, const Terminal& terminal) {
  return side_by_side(
      titled(msg::expected(), quoted_text(expected_of(trial, terminal.locale), terminal), terminal),
      titled(msg::actual(), quoted_text(trial.outcome.output, terminal), terminal), terminal.width);
}

std::string title_text(const Judgement& judgement, const Terminal& terminal) {
  const Text problem = join({printable(judgement.problem), printable_text(judgement.title)}, " ");
  const Text title =
      join({problem, shown(judgement.source), printable(judgement.language_label)}, " · ");
  return terminal.paint(Ink::dim, terminal.say(title)) + "\n";
}

std::string compile_error_text(const Judgement& judgement, const Terminal& terminal) {
  return verdict_text(Verdict::CE, "", terminal) + "\n\n" +
         quoted_text(terminal.say(judgement.message), terminal, 40);
}

}  // namespace

std::string rehearsal_text(const Rehearsal& rehearsal, const Terminal& terminal, bool compared) {
  const Judgement& judgement = rehearsal.judgement;
  std::string text = compared ? title_text(judgement, terminal) : "";
  if (judgement.verdict == Verdict::CE) text += compile_error_text(judgement, terminal);
  for (std::size_t i = 0; i < rehearsal.trials.size(); ++i) {
    const Trial& trial = rehearsal.trials[i];
    const Text name = trial.test.kind == CaseKind::saved    ? msg::own_case()
                      : trial.test.kind == CaseKind::sample ? msg::sample_case(i + 1)
                                                            : msg::problems_case(i + 1);
    const Text result =
        !trial.failed()
            ? Text(compared ? terminal.paint(Ink::good, "✓ " + terminal.say(msg::right_here()))
                            : "")
            : verdict_text(trial.verdict, printable(trial.crash.name), terminal);
    const Text usage =
        msg::brief_usage(grouped(trial.outcome.cpu_ms), grouped(trial.outcome.memory_kb));
    text += "\n" +
            terminal.say(
                join({compared ? terminal.paint(Ink::bold, terminal.say(name)) : "", result, usage},
                     " · ")) +
            "\n";
    if (compared) {
      const Lines input =
          titled(msg::input(), quoted_text(trial.test.input, terminal, 12), terminal);
      text += side_by_side(input, split(outputs_text(trial, terminal), '\n'), terminal.width);
    }
    text += stderr_text(trial, terminal);
    if (!rehearsal.remarks[i].empty())
      text += "\n" + terminal.paragraph(rehearsal.remarks[i], "  ");
  }
  text += bullets(msg::notes_heading(), judgement.notes, terminal);
  if (!compared || judgement.verdict == Verdict::CE) return text;
  const std::size_t failed = std::ranges::count_if(rehearsal.trials, &Trial::failed);
  const Text tally = msg::tally(rehearsal.trials.size() - failed, rehearsal.trials.size());
  return text + "\n" + terminal.paragraph(failed == 0 ? tally + " " + msg::now_judge() : tally);
}

std::string report_text(const Report& report, const Terminal& terminal) {
  std::string text = title_text(report, terminal);
  if (report.verdict == Verdict::CE) {
    text += compile_error_text(report, terminal);
  } else {
    text += verdict_text(report.verdict, report.reason, terminal) + "\n" +
            terminal.paragraph(figures_of(report), "  ");
  }
  if (const auto& trial = report.counterexample) {
    text += terminal.heading(counterexample_title(report)) +
            quoted_text(trial->test.input, terminal) + "\n" + outputs_text(*trial, terminal) +
            stderr_text(*trial, terminal);
    text += terminal.section(msg::crash_heading(),
                             printable(first_columns(terminal.say(report.message), 400)));
  }
  if (const auto& diagnosis = report.diagnosis) {
    text += terminal.section(msg::diagnosis_heading(diagnosis->id), diagnosis->text);
    if (diagnosis->parting) text += parting_text(*diagnosis->parting, terminal);
  }
  text += terminal.section(msg::pattern_heading(), report.pattern) +
          bullets(msg::hints_heading(), report.hints, terminal) +
          bullets(msg::notes_heading(), report.notes, terminal);
  if (report.interrupted) text += "\n" + terminal.paragraph(msg::best_so_far());
  if (!report.saved_at.empty())
    text += terminal.heading(report.will_retry ? msg::saved_heading() : msg::only_saved_heading()) +
            "  " + shown(report.saved_at) + "\n";
  if (!report.explain_command.empty()) {
    text += terminal.heading(msg::explain_heading()) + "  " +
            terminal.paint(Ink::accent, printable(report.explain_command)) + "\n";
  }
  return text;
}

}  // namespace puri
