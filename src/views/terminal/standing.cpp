#include <set>

#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "system/files.hpp"
#include "views/standing_texts.hpp"
#include "views/terminal/views.hpp"

namespace puri {
namespace {

using Record = Standing::Record;

std::string marked_id(const Record& record, const Terminal& terminal) {
  if (record.attempts == 0) return terminal.paint(Ink::dim, "·" + shown(record.id));
  if (!record.solved && !record.has_failed)
    return terminal.paint(Ink::warning, "?" + shown(record.id));
  return record.solved ? terminal.paint(Ink::good, "✓" + shown(record.id))
                       : terminal.paint(Ink::bad, "✗" + shown(record.id));
}

std::string tracks_text(const Standing& standing, const Terminal& terminal) {
  std::vector<std::vector<Text>> rows;
  for (const auto& [name, problems] : standing.tracks) {
    std::vector<Text> marks;
    marks.reserve(problems.size());
    for (const Record& record : problems) marks.emplace_back(marked_id(record, terminal));
    rows.push_back({name, solved_among(problems) + Text("/") + problems.size(), join(marks, " ")});
  }
  return terminal.table(rows, 2);
}

// Those that are in no track, the latest first.
std::string others_text(const Standing& standing, const std::set<std::string>& in_tracks,
                        const Terminal& terminal) {
  constexpr std::size_t most_shown = 10;
  std::vector<Record> others = standing.problems;
  std::erase_if(others, [&](const Record& record) { return in_tracks.contains(record.id); });
  if (others.empty()) return "";
  std::ranges::stable_sort(others, std::greater(), &Record::last_time);
  std::vector<std::vector<Text>> rows;
  for (const Record& record : std::span(others).first(std::min(most_shown, others.size())))
    rows.push_back({marked_id(record, terminal), record.title, msg::attempts(record.attempts)});
  if (others.size() > most_shown)
    rows.push_back({msg::earlier_problems(others.size() - most_shown)});
  return terminal.heading(msg::other_problems_heading(solved_among(others), others.size())) +
         terminal.table(rows, 2);
}

std::string habits_text(const Standing& standing, const Terminal& terminal) {
  constexpr std::size_t most_shown = 3;
  std::string text;
  for (std::size_t i = 0; i < std::min(most_shown, standing.mistakes.size()); ++i) {
    const Standing::Habit& habit = standing.mistakes[i];
    std::vector<Text> ids;
    ids.reserve(habit.problems.size());
    for (const std::string& id : habit.problems) ids.emplace_back(shown(id));
    text += terminal.paragraph(msg::habit(habit.count, join(ids, ", ")),
                               "  " + std::to_string(i + 1) + ". ") +
            terminal.paragraph(habit.text, "     ");
    if (habit.technique != nullptr)
      text += terminal.paragraph(msg::read_technique(habit.technique->title, habit.technique->id),
                                 "     ");
  }
  return text.empty() ? "" : terminal.heading(msg::habits_heading()) + text;
}

std::string reviews_text(const std::vector<Standing::Review>& reviews, const Terminal& terminal) {
  constexpr std::size_t most_shown = 5;
  if (reviews.empty()) return "";
  std::vector<std::vector<Text>> rows;
  for (const auto& [id, title, days] :
       std::span(reviews).first(std::min(most_shown, reviews.size())))
    rows.push_back({shown(id), title, msg::days_ago(days)});
  if (reviews.size() > most_shown)
    rows.push_back({msg::earlier_problems(reviews.size() - most_shown)});
  return terminal.section(msg::review_heading(), msg::why_review()) + terminal.table(rows, 4);
}

std::string next_text(const std::optional<Record>& next, const Terminal& terminal) {
  if (!next) return terminal.section(msg::up_next_heading(), msg::all_solved());
  const Text name = shown(next->id) + " " + next->title;
  return terminal.section(msg::up_next_heading(),
                          next->attempts > 0 ? msg::still_open(name, next->attempts) : name) +
         "    puri show " + printable(shell_word(next->id)) +
         (next->attempts > 0 ? " --hint 1\n" : "\n");
}

}  // namespace

std::string standing_text(const Standing& standing, const Terminal& terminal) {
  std::set<std::string> in_tracks;
  std::set<std::string> solved;
  for (const Standing::Track& track : standing.tracks) {
    for (const Record& record : track.problems) {
      in_tracks.insert(record.id);
      if (record.solved) solved.insert(record.id);
    }
  }
  return terminal.heading(msg::course_heading(solved.size(), in_tracks.size())).substr(1) +
         tracks_text(standing, terminal) + "\n" +
         terminal.paragraph(standing.problems.empty() ? msg::no_attempts() : msg::marks_legend(),
                            "  ") +
         others_text(standing, in_tracks, terminal) + habits_text(standing, terminal) +
         reviews_text(standing.reviews, terminal) + next_text(standing.next, terminal);
}

}  // namespace puri
