#include "app/exam.hpp"

#include "app/problem_set.hpp"
#include "base/unicode.hpp"
#include "cli/front.hpp"
#include "cli/help_texts.hpp"
#include "cli/texts.hpp"
#include "views/json/views.hpp"
#include "views/terminal/views.hpp"

namespace puri {
namespace {

void print_reviews(const ExamSheet& sheet, Console& console, Front& front) {
  for (const ExamSheet::Row& row : sheet.rows) {
    if (!row.needs_help) continue;
    try {
      const Report report = front.call(review_attempt, {row.id}).report;
      Console::print("\n" + report_text(report, console.out()));
      if (report.interrupted) throw Stopped();
    } catch (const Error& trouble) {  // the other problems can still be reviewed
      console.note(trouble.text);
    }
  }
}

Exit run_exam(const Arguments& arguments, Console& console) {
  const std::string action = arguments.operands.empty() ? "status" : arguments.operands[0];
  if (!is_one_of(action, "start status end"))
    throw UsageError(msg::unknown_command("exam " + printable(action)) + "\n" +
                     msg::see_help("puri exam"));
  const Words names(arguments.operands.begin() + (arguments.operands.empty() ? 0 : 1),
                    arguments.operands.end());
  if (action == "start" && names.empty()) throw UsageError(msg::missing_operand("SET|PROBLEM"));
  if (action != "start" && (!names.empty() || arguments.has("minutes")))
    throw UsageError(msg::only_for_exam_start());

  Front front(arguments, console);
  std::optional<ExamSheet> sheet;
  if (action == "start") {
    const auto minutes = arguments.number("minutes", 1, longest_exam_minutes);
    sheet = front.call(start_exam, {.names = names,
                                    .minutes = minutes ? std::optional(static_cast<int>(*minutes))
                                                       : std::nullopt});
  } else if (action == "end") {
    sheet = front.call(end_exam, {});
  }
  if (arguments.has("json")) {
    Console::print(exam_json(front.call(exam_status, {}), console.locale()) + "\n");
  } else if (!sheet) {
    Console::print(exam_status_text(front.call(exam_status, {}), console.out()));
  } else {
    Console::print(exam_text(*sheet, console.out()));
    print_reviews(*sheet, console, front);
  }
  return Exit::ok;
}

}  // namespace

Command exam_command() {
  return {.operands = {"[start|status|end]", "[COMPANY|SET|PROBLEM]..."},
          .summary = msg::exam_summary(),
          .details = msg::exam_details(),
          .options = {{"minutes", "N", msg::minutes_help()}, {"json", "", msg::json_help()}},
          .examples = {{"puri exam start samsung", msg::exam_example_company()},
                       {"puri exam start 2178 1080 --minutes 90", msg::exam_example_problems()},
                       {"puri exam end", msg::exam_example_end()}},
          .run = run_exam};
}

}  // namespace puri
