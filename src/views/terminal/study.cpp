#include <algorithm>

#include "base/unicode.hpp"
#include "views/study_texts.hpp"
#include "views/terminal/views.hpp"

namespace puri {
namespace {

using Rows = std::vector<std::vector<Text>>;

Text cell_text(const Study& study, const Summary::Cell& cell, const Terminal& terminal) {
  std::vector<Text> verdicts;
  for (const std::size_t index : cell.judged) {
    const Report& report = study.entries[index].report;
    const Ink ink =
        report.passed_only_small() ? Ink::warning : ink_of(headline_of(report.ruling).tone);
    const Text code = terminal.paint(ink, terminal.say(verdict_mark(report)));
    if (std::ranges::count(verdicts, code) == 0) verdicts.push_back(code);
  }
  if (!cell.skipped.empty())
    verdicts.emplace_back(terminal.paint(Ink::warning, terminal.say(msg::not_judged())));
  return verdicts.empty() ? terminal.paint(Ink::dim, "-") : join(verdicts, "/");
}

std::string members_text(const Summary::Shared& shared) {
  return printable(join({shared.members.begin(), shared.members.end()}, ", ").en);
}

std::string shared_notes_text(const Summary& summary, const Terminal& terminal) {
  std::vector<Text> notes;
  notes.reserve(summary.notes.size());
  for (const Summary::Shared& note : summary.notes)
    notes.push_back(printable(note.id) + " (" + members_text(note) + "): " + note.text);
  return terminal.bullets(msg::study_notes_heading(), notes);
}

std::string remedies_text(const Study& study, const Terminal& terminal) {
  std::string text;
  for (const Entry& entry : study.entries) {
    const Report& report = entry.report;
    if (report.repair.suspects.empty()) continue;
    text += "\n" + terminal.paint(Ink::accent, shown(report.submission.source)) +
            repair_text(report.repair, terminal);
  }
  return text;
}

// The problems go in as many tables as the width needs.
std::string tables(const Study& study, const Summary& summary, const Terminal& terminal) {
  constexpr std::size_t widest_name = 24;
  Rows names{{terminal.paint(Ink::bold, terminal.say(msg::member()))}};
  for (const std::string& member : study.members)
    names.push_back({shortened(printable(member), widest_name)});
  const auto width_of = [&](const Rows& rows) {
    std::size_t width = 0;
    for (const auto& row : rows) width = std::max(width, visible_width(terminal.say(row.back())));
    return width + 2;
  };
  std::string text;
  Rows rows = names;
  std::size_t width = width_of(names);
  for (std::size_t column = 0; column < summary.problems.size(); ++column) {
    Rows cells{{terminal.paint(Ink::bold, printable(summary.problems[column]))}};
    for (const auto& row : summary.cells)
      cells.push_back({cell_text(study, row[column], terminal)});
    if (rows.front().size() > 1 && width + width_of(cells) > terminal.width) {
      text += terminal.table(rows) + "\n";
      rows = names;
      width = width_of(names);
    }
    for (std::size_t i = 0; i < rows.size(); ++i) rows[i].push_back(cells[i].front());
    width += width_of(cells);
  }
  return text + terminal.table(rows);
}

}  // namespace

std::string skipped_text(const std::vector<Skipped>& skipped, const Terminal& terminal) {
  constexpr std::size_t most_named = 10;
  std::map<std::string, std::vector<fs::path>> by_reason;
  for (const Skipped& file : skipped) by_reason[terminal.say(file.reason)].push_back(file.path);
  std::string text = skipped.empty() ? "" : terminal.heading(msg::skipped_heading(skipped.size()));
  for (const auto& [reason, paths] : by_reason) {
    text += terminal.paragraph(reason, "  ");
    for (std::size_t i = 0; i < std::min(most_named, paths.size()); ++i)
      text += "    " + shown(paths[i]) + "\n";
    if (paths.size() > most_named)
      text += terminal.paragraph(msg::and_more(paths.size() - most_named), "    ");
  }
  return text;
}

std::string study_text(const Study& study, const Terminal& terminal) {
  const Summary summary = summarise(study);
  std::vector<Text> mistakes;
  for (const auto& shared : summary.mistakes)
    mistakes.push_back(msg::member_count(shared.members.size()) + " (" + members_text(shared) +
                       "): " + shared.text);
  const auto accepted = std::ranges::count_if(study.entries, [](const Entry& entry) {
    return headline_of(entry.report.ruling).tone == Tone::good;
  });
  return tables(study, summary, terminal) + "\n" +
         terminal.paragraph(join(
             {msg::totals(accepted, study.entries.size()), legend_of(study), msg::legend_of_dash()},
             " ")) +
         terminal.bullets(msg::mistakes_heading(), mistakes) + remedies_text(study, terminal) +
         shared_notes_text(summary, terminal) + skipped_text(study.skipped, terminal) +
         (study.interrupted ? "\n" + terminal.paragraph(msg::cut_short()) : "");
}

}  // namespace puri
