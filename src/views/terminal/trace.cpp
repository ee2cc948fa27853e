#include <algorithm>
#include <set>

#include "base/unicode.hpp"
#include "trace/change_text.hpp"
#include "views/terminal/trace_folds.hpp"
#include "views/terminal/views.hpp"
#include "views/texts.hpp"
#include "views/trace_texts.hpp"
#include "views/wording.hpp"

namespace puri {
namespace {

using trace::Step;
using trace::Trace;

class TraceTable {
 public:
  TraceTable(const Trace& trace, std::optional<std::size_t> marked, const Terminal& terminal)
      : trace_(trace),
        marked_(marked),
        terminal_(terminal),
        step_columns_(std::max<std::size_t>(std::to_string(trace.steps.size()).size(), 4) + 2) {
    const std::size_t width = std::max<std::size_t>(terminal.width, 50) - step_columns_ - 9;
    std::set<std::uint32_t> lines;
    for (const Step& step : trace.steps) lines.insert(step.line);
    for (const std::uint32_t line : lines)
      code_columns_ = std::max(code_columns_, display_width(trim(trace.lines[line - 1])));
    code_columns_ = std::min(code_columns_, width / 2);
    change_columns_ = width - code_columns_;
  }

  std::string text(const std::vector<FoldedTurns>& folds) {
    std::string text = terminal_.paint(Ink::dim, cells(terminal_.say(msg::step_column()),
                                                       terminal_.say(msg::line_column()),
                                                       terminal_.say(msg::code_column())) +
                                                     terminal_.say(msg::changes_column())) +
                       "\n";
    auto fold = folds.begin();
    for (std::size_t i = 0; i < trace_.steps.size();) {
      if (fold == folds.end() || fold->from != i) {
        text += row(i++);
        continue;
      }
      const Text count = grouped(fold->to - fold->from);
      text += aside(fold->first_turn == 0
                        ? msg::steps_folded(count)
                        : msg::turns_folded(grouped(fold->first_turn), grouped(fold->last_turn),
                                            trace_.steps[i].line, count));
      for (const std::size_t end = fold++->to; i < end; ++i) state_.apply(trace_.steps[i]);
    }
    return text;
  }

 private:
  [[nodiscard]] std::string cells(const std::string& step, const std::string& line,
                                  const std::string& code) const {
    return pad_left(step, step_columns_) + pad_left(line, 5) + "  " +
           pad_right(code, code_columns_) + "  ";
  }

  [[nodiscard]] std::string aside(const Text& words) const {
    return terminal_.paint(Ink::dim,
                           pad_left("⋮", step_columns_) + "       " + terminal_.say(words)) +
           "\n";
  }

  // As many to a line as fit.
  [[nodiscard]] Words packed(const Words& changes) const {
    constexpr std::size_t most_lines = 6;
    Words lines;
    for (const std::string& change : changes) {
      const std::string safe = shortened(printable(change), change_columns_);
      if (!lines.empty() && display_width(lines.back() + safe) + 2 <= change_columns_) {
        lines.back() += ", " + safe;
      } else if (lines.size() < most_lines) {
        lines.push_back(safe);
      } else {
        lines.back() = "…";
      }
    }
    return lines;
  }

  std::string row(std::size_t index) {
    const Step& step = trace_.steps[index];
    const Words changes = trace::apply_and_describe(state_, trace_, index, change_columns_);
    std::string code = replace_all(trim(trace_.lines[step.line - 1]), "\t", " ");
    if (step.sort == Step::Sort::call) code = "→ " + state_.calls.back().function;
    if (step.sort == Step::Sort::resumed) code = "… " + code;
    if (step.sort == Step::Sort::gap)
      code = terminal_.say(msg::steps_not_recorded(grouped(step.skipped)));
    const std::size_t indent = std::min<std::size_t>(step.depth - std::min(step.depth, 1U), 6);
    const std::string number = std::to_string(index + 1);
    std::string text = cells(index == marked_ ? terminal_.paint(Ink::bad, "▶ " + number)
                                              : terminal_.paint(Ink::dim, number),
                             terminal_.paint(Ink::accent, std::to_string(step.line)),
                             shortened(repeat(" ", indent) + printable(code), code_columns_));
    const Words lines = packed(changes);
    for (const std::string& line : lines)
      text += (&line == lines.data() ? "" : "\n" + cells("", "", "")) +
              terminal_.paint(Ink::bold, line);
    return std::string(trim_end(text)) + "\n";
  }

  const Trace& trace_;
  std::optional<std::size_t> marked_;
  const Terminal& terminal_;
  trace::State state_;
  std::size_t step_columns_;
  std::size_t code_columns_ = 24;
  std::size_t change_columns_ = 0;
};

// The few steps that lead up to one.
std::string steps_up_to(const Trace& trace, std::size_t step, const Terminal& terminal) {
  constexpr std::size_t before = 7;
  constexpr std::size_t after = 2;
  std::vector<FoldedTurns> folds;
  if (step > before + 1) folds.push_back({0, step - before});
  if (step + after + 2 < trace.steps.size())
    folds.push_back({step + after + 1, trace.steps.size()});
  return TraceTable(trace, step, terminal).text(folds);
}

}  // namespace

std::string trace_text(const Submission& submission, const Text& input_title, const Trace& trace,
                       const std::optional<std::string>& answer, bool every_step,
                       const Terminal& terminal) {
  constexpr std::size_t most_rows = 120;
  const std::size_t focus = trace.first_wrong.value_or(trace.steps.size());
  const std::vector<FoldedTurns> folds =
      every_step ? std::vector<FoldedTurns>() : folds_of(trace, focus, most_rows);
  std::string text = title_text(submission, terminal) + terminal.heading(input_title) +
                     quoted_text(trace.input, terminal, 12);
  if (!trace.steps.empty())
    text += "\n" + TraceTable(trace, trace.first_wrong, terminal).text(folds);
  text += terminal.heading(msg::actual()) + quoted_text(trace.output, terminal, 12);
  if (answer) text += terminal.heading(msg::expected()) + quoted_text(*answer, terminal, 12);
  text += terminal.bullets(msg::notes_heading(), words_of_all(trace.notes));
  if (trace.steps.empty()) return text;
  return text + "\n" +
         terminal.paragraph(
             join({msg::table_legend(), trace.first_wrong ? msg::marks_first_wrong() : Text(),
                   folds.empty() ? Text() : msg::ask_for_all_steps(), msg::ask_for_trace_page()},
                  " "));
}

std::string brief_trace_text(const trace::Tracing& tracing, const Terminal& terminal) {
  constexpr std::size_t most_rows = 40;
  const auto& [own, twin] = tracing;
  std::string text = terminal.heading(msg::own_trace_heading());
  if (twin) text += terminal.paragraph(parting_words(tracing), "  ") + "\n";
  if (twin && twin->parting) {
    text += steps_up_to(own, *twin->parting, terminal) + terminal.heading(msg::mended_program()) +
            steps_up_to(twin->trace, twin->beside[*twin->parting], terminal);
  } else if (own.departure) {
    text += steps_up_to(own, *own.departure, terminal);
  } else if (!own.steps.empty()) {
    text += TraceTable(own, own.first_wrong, terminal)
                .text(folds_of(own, own.first_wrong.value_or(own.steps.size()), most_rows));
  }
  return text + "\n" + terminal.bullets({}, words_of_all(own.notes)) +
         terminal.paragraph(msg::table_legend() + " " + msg::ask_for_trace_page(), "  ");
}

Text parting_words(const trace::Tracing& tracing) {
  constexpr std::size_t most_columns = 120;
  const trace::Twin& twin = tracing.twin.value();
  if (!twin.parting) return msg::twins_never_part();
  const auto deed = [&](const trace::Deed& its) -> Text {
    if (!its.effect.empty()) return shortened(printable(its.effect), most_columns);
    return its.next_line == 0 ? msg::does_no_more() : msg::goes_on_to(its.next_line);
  };
  return msg::twins_part(*twin.parting + 1, tracing.own.steps[*twin.parting].line) + "\n" +
         msg::own_program() + ": " + deed(twin.own_deed) + "\n" + msg::mended_program() + ": " +
         deed(twin.twins_deed);
}

}  // namespace puri
