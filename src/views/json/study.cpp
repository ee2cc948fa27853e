#include <algorithm>

#include "base/json.hpp"
#include "base/strings.hpp"
#include "views/json/views.hpp"
#include "views/study_texts.hpp"

namespace puri {
namespace {

// A spreadsheet would run a field that starts like a formula; an apostrophe keeps it text.
std::string csv_field(const std::string& text) {
  const std::string_view start = trim(text).substr(0, 1);
  const bool formula = !start.empty() && contains("=+-@", start);
  return (formula ? "\"'" : "\"") + replace_all(text, "\"", "\"\"") + "\"";
}

Text csv_verdicts(const Study& study, const Summary::Cell& cell) {
  std::vector<Text> results;
  for (const std::size_t index : cell.judged) {
    const Report& report = study.entries[index].report;
    const Finding* mistake = report.mistake();
    results.emplace_back(verdict_label(report) +
                         (mistake != nullptr ? " (" + mistake->id.name + ")" : ""));
  }
  if (!cell.skipped.empty()) results.push_back(msg::not_judged());
  return results.empty() ? msg::missing() : join(results, " / ");
}

Text csv_notes(const Study& study, const Summary& summary, std::size_t row) {
  std::vector<Text> notes;
  for (std::size_t column = 0; column < summary.problems.size(); ++column) {
    const Summary::Cell& cell = summary.cells[row][column];
    const Text problem = summary.problems[column] + ": ";
    for (const std::size_t index : cell.judged) {
      const Report& report = study.entries[index].report;
      for (const Text& note : notes_in_table(report)) notes.push_back(problem + note);
    }
    for (const std::size_t index : cell.skipped)
      notes.push_back(problem + study.skipped[index].reason);
  }
  return join(notes, " / ");
}

}  // namespace

void write_study_json(const Study& study, Locale locale,
                      const std::function<void(std::string_view)>& write) {
  write("{\"results\":[");
  for (const Entry& entry : study.entries) {
    if (&entry != study.entries.data()) write(",");
    write(report_json(whole_report(study, entry), locale, &entry.member));
  }
  const auto or_null = [](const std::string& text) { return text.empty() ? Json() : Json(text); };
  Json skipped = Json::array();
  for (const auto& [path, reason, member, problem] : study.skipped) {
    skipped.push_back({{"source", path.string()},
                       {"reason", reason.in(locale)},
                       {"member", or_null(member)},
                       {"problem", or_null(problem)}});
  }
  write("],\"skipped\":" + dump(skipped) + ",\"interrupted\":" + dump(study.interrupted) +
        ",\"members\":" + dump(study.members) + "}\n");
}

std::string study_csv(const Study& study, Locale locale) {
  const Summary summary = summarise(study);
  std::vector<Text> notes(study.members.size());
  for (std::size_t row = 0; row < notes.size(); ++row) notes[row] = csv_notes(study, summary, row);
  const bool has_notes_column = !std::ranges::all_of(notes, &Text::empty);

  std::string csv = "\xEF\xBB\xBF" + csv_field(msg::member().in(locale));
  for (const std::string& problem : summary.problems) csv += "," + csv_field(problem);
  if (has_notes_column) csv += "," + csv_field(msg::notes_column().in(locale));
  for (std::size_t row = 0; row < study.members.size(); ++row) {
    csv += "\r\n" + csv_field(study.members[row]);
    for (const Summary::Cell& cell : summary.cells[row])
      csv += "," + csv_field(csv_verdicts(study, cell).in(locale));
    if (has_notes_column) csv += "," + csv_field(notes[row].in(locale));
  }
  return csv + "\r\n";
}

}  // namespace puri
