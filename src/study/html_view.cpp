#include <algorithm>

#include "base/unicode.hpp"
#include "report/html_report.hpp"
#include "report/wording.hpp"
#include "study/texts.hpp"
#include "study/views.hpp"

namespace puri {
namespace {

std::string anchor(std::size_t entry) { return "result-" + std::to_string(entry + 1); }

Html cell_html(const Writer& writer, const Study& study, const std::vector<std::size_t>& cell) {
  Html links;
  for (const std::size_t index : cell) {
    const Report& report = study.entries[index].report;
    const bool accepted = report.ruling.verdict == Verdict::AC;
    links +=
        Html::element("a",
                      {{"href", "#" + anchor(index)},
                       {"class", accepted ? "good" : "bad"},
                       {"title", verdict_words(report.ruling.verdict).in(writer.locale)}},
                      Html::text((accepted ? "✓ " : "✗ ") + verdict_code(report.ruling.verdict)));
    if (report.mistake() != nullptr)
      links += Html::element("small", Html::text(report.mistake()->id));
  }
  return cell.empty() ? Html::element("td", {{"class", "missing"}}, writer.say(msg::missing()))
                      : Html::element("td", links);
}

Html table_html(const Writer& writer, const Study& study, const Summary& summary) {
  Html header = Html::element("th", {{"scope", "col"}}, writer.say(msg::member()));
  for (const std::string& problem : summary.problems) {
    const auto entry = std::ranges::find(
        study.entries, problem, [](const Entry& any) { return any.report.submission.problem; });
    header += Html::element(
        "th", {{"scope", "col"}},
        Html::text(problem) + Html::element("small", writer.say(entry->report.submission.title)));
  }
  Html rows;
  for (std::size_t row = 0; row < study.members.size(); ++row) {
    Html cells = Html::element("th", {{"scope", "row"}}, Html::text(printable(study.members[row])));
    for (const auto& cell : summary.cells[row]) cells += cell_html(writer, study, cell);
    rows += Html::element("tr", cells);
  }
  return Html::element("div", {{"class", "scoreboard"}, {"tabindex", "0"}},
                       Html::element("table", Html::element("thead", Html::element("tr", header)) +
                                                  Html::element("tbody", rows)));
}

Html mistakes_html(const Writer& writer, const Summary& summary) {
  Html cards;
  for (const auto& count : summary.mistakes) {
    const Text who = printable(join({count.members.begin(), count.members.end()}, ", ").en);
    cards += Html::element(
        "li", Html::element("h3", writer.say(count.mistake + " · " +
                                             msg::member_count(count.members.size()))) +
                  writer.paragraphs(count.text) +
                  Html::element("p", {{"class", "legend"}}, writer.say(who)));
  }
  return summary.mistakes.empty()
             ? Html()
             : writer.section("mistakes", msg::mistakes_heading(),
                              Html::element("ul", {{"class", "cards"}}, cards));
}

Html skipped_html(const Writer& writer, const std::vector<Skipped>& skipped) {
  Html items;
  for (const Skipped& file : skipped)
    items += Html::element("li", writer.say(shown(file.path) + ": " + file.reason));
  return skipped.empty()
             ? Html()
             : Html::element(
                   "details", {{"id", "skipped"}},
                   Html::element("summary", writer.say(msg::skipped_heading(skipped.size()))) +
                       Html::element("ul", items));
}

}  // namespace

Html study_html(const Study& study, Locale locale) {
  const Writer writer{locale};
  const Summary summary = summarise(study);
  Html html =
      writer.section("results", msg::results_heading(),
                     writer.paragraphs(msg::open_a_cell()) + table_html(writer, study, summary)) +
      mistakes_html(writer, summary) + skipped_html(writer, study.skipped);
  // A panel is shown while the address names it, which needs no script.
  for (std::size_t i = 0; i < study.entries.size(); ++i) {
    const auto& [member, report] = study.entries[i];
    const std::string title = printable(member) + " · " + report.submission.problem;
    const Html top = Html::element("p", {{"class", "panel-top"}},
                                   Html::element("b", Html::text(title)) +
                                       Html::element("a", {{"href", "#closed"}, {"class", "close"}},
                                                     writer.say(msg::close())));
    html += Html::element("div",
                          {{"id", anchor(i)},
                           {"class", "panel"},
                           {"role", "dialog"},
                           {"aria-label", title},
                           {"tabindex", "-1"}},
                          top + report_html(report, locale));
  }
  return html;
}

}  // namespace puri
