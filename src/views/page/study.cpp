#include <algorithm>

#include "base/unicode.hpp"
#include "views/page/views.hpp"
#include "views/study_texts.hpp"
#include "views/wording.hpp"

namespace puri {
namespace {

std::string anchor(std::size_t entry) { return "result-" + std::to_string(entry + 1); }

Html link_to(std::size_t entry, const std::string& member) {
  return Html::element("a", {{"href", "#" + anchor(entry)}}, Html::text(printable(member)));
}

std::optional<std::size_t> number_of_mistake(const Summary& summary, std::size_t entry) {
  for (std::size_t i = 0; i < summary.mistakes.size(); ++i) {
    if (std::ranges::count(summary.mistakes[i].entries, entry) > 0) return i + 1;
  }
  return std::nullopt;
}

Html cell_html(const Writer& writer, const Study& study, const Summary& summary,
               const Summary::Cell& cell) {
  Html links;
  for (const std::size_t index : cell.judged) {
    const Report& report = study.entries[index].report;
    const Headline headline = headline_of(report.ruling);
    links += Html::element("a",
                           {{"href", "#" + anchor(index)},
                            {"class", headline.tone_name()},
                            {"title", headline.words.in(writer.locale)}},
                           writer.say(headline.sign() + " " + verdict_mark(report)));
    if (const auto number = number_of_mistake(summary, index); number && report.mistake())
      links += Html::element("small", writer.say(msg::mistake_number(*number)));
  }
  for (const std::size_t index : cell.skipped) {
    links +=
        Html::element("span", {{"class", "not-judged"}}, writer.say(msg::not_judged())) +
        Html::element("small", {{"class", "reason"}}, writer.message(study.skipped[index].reason));
  }
  return cell.judged.empty() && cell.skipped.empty()
             ? Html::element("td", {{"class", "missing"}}, writer.say(msg::missing()))
             : Html::element("td", links);
}

Html table_html(const Writer& writer, const Study& study, const Summary& summary) {
  Html header = Html::element("th", {{"scope", "col"}}, writer.say(msg::member()));
  for (const std::string& problem : summary.problems) {
    const auto entry = std::ranges::find(
        study.entries, problem, [](const Entry& any) { return any.report.submission.problem; });
    const Text title = entry == study.entries.end() ? Text() : entry->report.submission.title;
    header += Html::element("th", {{"scope", "col"}},
                            Html::text(problem) + Html::element("small", writer.say(title)));
  }
  Html rows;
  for (std::size_t row = 0; row < study.members.size(); ++row) {
    Html cells = Html::element("th", {{"scope", "row"}}, Html::text(printable(study.members[row])));
    for (const auto& cell : summary.cells[row]) cells += cell_html(writer, study, summary, cell);
    rows += Html::element("tr", cells);
  }
  return Html::element("div", {{"class", "scoreboard"}, {"tabindex", "0"}},
                       Html::element("table", Html::element("thead", Html::element("tr", header)) +
                                                  Html::element("tbody", rows)));
}

Html cards_html(const Writer& writer, const Study& study, const std::string& id, const Text& title,
                const std::vector<Summary::Shared>& all) {
  Html cards;
  for (const Summary::Shared& shared : all) {
    Html who;
    for (const std::size_t entry : shared.entries)
      who += link_to(entry, study.entries[entry].member) + Html::text(" ");
    const Text name = id == "mistakes" ? msg::mistake_number(&shared - all.data() + 1) : Text();
    cards += Html::element(
        "li", Html::element(
                  "h3", writer.say(join({name, msg::member_count(shared.members.size())}, " · "))) +
                  writer.paragraphs(shared.text) + Html::element("p", {{"class", "who"}}, who));
  }
  return all.empty() ? Html()
                     : writer.section(id, title, Html::element("ul", {{"class", "cards"}}, cards));
}

Html skipped_html(const Writer& writer, const std::vector<Skipped>& skipped) {
  Html items;
  for (const Skipped& file : skipped)
    items += Html::element("li", Html::text(shown(file.path) + ": ") + writer.message(file.reason));
  return skipped.empty()
             ? Html()
             : Html::element(
                   "details", {{"id", "skipped"}},
                   Html::element("summary", writer.say(msg::skipped_heading(skipped.size()))) +
                       Html::element("ul", items));
}

}  // namespace

Html study_html(const Study& study, Locale locale, Room room) {
  const Writer writer{locale};
  const Summary summary = summarise(study);
  const Html scroll_hint =
      Html::element("p", {{"class", "legend scroll-hint"}}, writer.say(msg::table_scrolls()));
  const Html key = Html::element("p", {{"class", "legend key"}}, writer.say(legend_of(study)));
  Html html = writer.section("results", msg::results_heading(),
                             writer.paragraphs(msg::open_a_cell()) + scroll_hint +
                                 table_html(writer, study, summary) + key) +
              cards_html(writer, study, "notes", msg::study_notes_heading(), summary.notes) +
              cards_html(writer, study, "mistakes", msg::mistakes_heading(), summary.mistakes) +
              skipped_html(writer, study.skipped);
  // A panel is shown while the address names it, which needs no script.
  for (std::size_t i = 0; i < study.entries.size(); ++i) {
    const std::string& member = study.entries[i].member;
    const Report report = whole_report(study, study.entries[i]);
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
                          top + report_html(report, locale, room));
  }
  return html;
}

}  // namespace puri
