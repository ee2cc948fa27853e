#include "base/strings.hpp"
#include "render/json.hpp"
#include "report/json_report.hpp"
#include "study/texts.hpp"
#include "study/views.hpp"

namespace puri {
namespace {

// A spreadsheet would run a field that starts like a formula; an apostrophe keeps it text.
std::string csv_field(const std::string& text) {
  const std::string_view start = trim(text).substr(0, 1);
  const bool formula = !start.empty() && contains("=+-@", start);
  return (formula ? "\"'" : "\"") + replace_all(text, "\"", "\"\"") + "\"";
}

}  // namespace

std::string study_json(const Study& study, Locale locale) {
  // One result at a time, since a tree of all of them would take many times the text's memory.
  std::string results;
  for (const Entry& entry : study.entries)
    results += (results.empty() ? "" : ",") + report_json(entry.report, locale, &entry.member);
  Json skipped = Json::array();
  for (const Skipped& file : study.skipped)
    skipped.push_back({{"source", file.path.string()}, {"reason", file.reason.in(locale)}});
  return "{\"results\":[" + results + "],\"skipped\":" + dump(skipped) +
         ",\"interrupted\":" + dump(study.interrupted) + "}\n";
}

std::string study_csv(const Study& study, Locale locale) {
  const Summary summary = summarise(study);
  std::string csv = "\xEF\xBB\xBF" + csv_field(msg::member().in(locale));
  for (const std::string& problem : summary.problems) csv += "," + csv_field(problem);
  for (std::size_t row = 0; row < study.members.size(); ++row) {
    csv += "\r\n" + csv_field(study.members[row]);
    for (const auto& cell : summary.cells[row]) {
      std::vector<Text> results;
      for (const std::size_t index : cell) {
        const Report& report = study.entries[index].report;
        results.emplace_back(
            verdict_code(report.ruling.verdict) +
            (report.mistake() != nullptr ? " (" + report.mistake()->id + ")" : ""));
      }
      csv += "," + csv_field((cell.empty() ? msg::missing() : join(results, " / ")).in(locale));
    }
  }
  return csv + "\r\n";
}

}  // namespace puri
