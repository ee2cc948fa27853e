#include <algorithm>

#include "cli/command.hpp"
#include "cli/help_texts.hpp"
#include "cli/texts.hpp"
#include "problem/problem.hpp"
#include "render/json.hpp"

namespace puri {
namespace {

Json as_json(const std::vector<Problem>& all, Locale locale) {
  Json list = Json::array();
  for (const Problem& problem : all) {
    list.push_back({{"id", problem.id()},
                    {"name", problem.engine.names[1]},
                    {"names", problem.engine.names},
                    {"title", problem.statement.title.in(locale)},
                    {"technique", problem.statement.technique.in(locale)},
                    {"time_limit_ms", problem.limits.time_ms},
                    {"memory_limit_mb", problem.limits.memory_mb}});
  }
  return list;
}

std::string as_table(const std::vector<Problem>& all, const Terminal& terminal) {
  std::vector<std::vector<Text>> rows{
      {msg::number_column(), msg::name_column(), msg::title_column(), msg::technique_label()}};
  for (Text& cell : rows.front()) cell = terminal.paint(Ink::bold, terminal.say(cell));
  for (const Problem& problem : all) {
    rows.push_back({problem.id(), problem.engine.names[1], problem.statement.title,
                    problem.statement.technique});
  }
  return terminal.table(rows);
}

Exit run(const Arguments& arguments, Console& console) {
  std::vector<Problem> all = problems();
  std::ranges::sort(all, {}, [](const Problem& problem) { return std::stol(problem.id()); });
  Console::print(arguments.has("json") ? dump(as_json(all, console.locale())) + "\n"
                                       : as_table(all, console.out()));
  return Exit::ok;
}

}  // namespace

Command list_command() {
  return {.summary = msg::list_summary(),
          .details = msg::list_details(),
          .options = {{"json", "", msg::json_help()}},
          .examples = {{"puri list", msg::list_example()}},
          .run = run};
}

}  // namespace puri
