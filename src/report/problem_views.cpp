#include "report/problem_views.hpp"

#include "base/json.hpp"
#include "base/unicode.hpp"
#include "problem/texts.hpp"
#include "render/safe_text.hpp"
#include "report/texts.hpp"
#include "system/files.hpp"

namespace puri {

Text heading_of(const ProblemInfo& problem) {
  return join({shown(problem.id), problem.title}, " ");
}

std::string statement_text(const ProblemInfo& problem, const doc::Statement& statement,
                           const Terminal& terminal) {
  const auto safe = [&](const Text& text, std::size_t most_lines) {
    return safe_text(terminal.say(text), most_lines, terminal.locale);
  };
  std::string text = terminal.paint(Ink::bold, terminal.say(heading_of(problem))) + "\n" +
                     terminal.table(statement.facts, 2);
  for (const auto& [title, body, facts] : statement.sections) {
    text += facts.empty() ? terminal.section(title, safe(body, 1000))
                          : terminal.heading(title) + terminal.table(facts, 2);
  }
  if (const auto& sample = statement.sample) {
    text +=
        terminal.heading(msg::sample_input_heading()) + indented(safe(sample->input, 40), "  ") +
        terminal.heading(msg::sample_output_heading()) + indented(safe(sample->output, 40), "  ");
  }
  return text;
}

std::string problem_list_text(const std::vector<ProblemInfo>& problems, const Terminal& terminal) {
  std::vector<std::vector<Text>> named{
      {msg::number_column(), msg::name_column(), msg::title_column(), msg::technique_label()}};
  for (Text& cell : named.front()) cell = terminal.paint(Ink::bold, terminal.say(cell));
  std::vector<std::vector<Text>> others;
  for (const ProblemInfo& problem : problems) {
    if (problem.names.empty()) {
      others.push_back({problem.can_be_judged ? "✓" : "✗", printable(problem.id), problem.title});
    } else {
      named.push_back({problem.id, problem.names[1], problem.title, problem.technique});
    }
  }
  return (named.size() > 1 ? terminal.table(named) : "") +
         (others.empty() ? "" : terminal.heading(msg::in_packs_heading()) + terminal.table(others));
}

std::string problem_list_json(const std::vector<ProblemInfo>& problems, Locale locale) {
  Json list = Json::array();
  for (const ProblemInfo& problem : problems) {
    const bool named = !problem.names.empty();
    list.push_back({{"id", problem.id},
                    {"name", named ? Json(problem.names[1]) : Json()},
                    {"names", problem.names},
                    {"title", problem.title.in(locale)},
                    {"technique", named ? Json(problem.technique.in(locale)) : Json()},
                    {"time_limit_ms", problem.limits.time_ms},
                    {"memory_limit_mb", problem.limits.memory_mb},
                    {"built_in", named},
                    {"can_be_judged", problem.can_be_judged}});
  }
  return dump(list);
}

}  // namespace puri
