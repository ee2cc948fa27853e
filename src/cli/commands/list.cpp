#include <algorithm>
#include <set>

#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "cli/catalogue.hpp"
#include "cli/help_texts.hpp"
#include "cli/texts.hpp"
#include "pack/lookup.hpp"
#include "render/json.hpp"

namespace puri {
namespace {

struct Listed {
  std::string id;
  Text title;
  Limits limits;
  bool can_be_judged = true;
  /// Only a built-in problem has these.
  std::vector<std::string> names;
  Text technique;
};

// The built-in problems, then the packs', each in order of number.
std::vector<Listed> everything(const Catalogue& catalogue) {
  std::vector<Listed> all;
  std::set<std::string> ids;
  for (const Problem& problem : problems()) {
    all.push_back({problem.id(), problem.statement.title, problem.limits, true,
                   problem.engine.names, problem.statement.technique});
    ids.insert(problem.id());
  }
  for (const fs::path& pack : catalogue.pack_folders()) {
    for_each_problem(pack, [&](const PackProblem& problem) {
      if (ids.insert(problem.id).second)
        all.push_back({problem.id, problem.title, problem.limits, problem.can_be_judged()});
    });
  }
  std::ranges::sort(all, [](const Listed& a, const Listed& b) {
    return a.names.empty() != b.names.empty() ? b.names.empty() : is_simpler(a.id, b.id);
  });
  return all;
}

bool matches(const Listed& problem, const std::string& search) {
  const Text names = join({problem.names.begin(), problem.names.end()}, " ");
  return contains(
      fold(problem.id + " " + names.en + " " + problem.title.en + " " + problem.title.ko),
      fold(search));
}

Json as_json(const std::vector<Listed>& all, Locale locale) {
  Json list = Json::array();
  for (const Listed& problem : all) {
    const bool built_in = !problem.names.empty();
    list.push_back({{"id", problem.id},
                    {"name", built_in ? Json(problem.names[1]) : Json()},
                    {"names", problem.names},
                    {"title", problem.title.in(locale)},
                    {"technique", built_in ? Json(problem.technique.in(locale)) : Json()},
                    {"time_limit_ms", problem.limits.time_ms},
                    {"memory_limit_mb", problem.limits.memory_mb},
                    {"built_in", built_in},
                    {"can_be_judged", problem.can_be_judged}});
  }
  return list;
}

std::string as_table(const std::vector<Listed>& all, const Terminal& terminal) {
  std::vector<std::vector<Text>> built_in{
      {msg::number_column(), msg::name_column(), msg::title_column(), msg::technique_label()}};
  for (Text& cell : built_in.front()) cell = terminal.paint(Ink::bold, terminal.say(cell));
  std::vector<std::vector<Text>> in_packs;
  for (const Listed& problem : all) {
    if (problem.names.empty()) {
      in_packs.push_back({problem.can_be_judged ? "✓" : "✗", printable(problem.id), problem.title});
    } else {
      built_in.push_back({problem.id, problem.names[1], problem.title, problem.technique});
    }
  }
  return (built_in.size() > 1 ? terminal.table(built_in) : "") +
         (in_packs.empty() ? ""
                           : terminal.heading(msg::in_packs_heading()) + terminal.table(in_packs));
}

Exit run(const Arguments& arguments, Console& console) {
  std::vector<Listed> all = everything(Catalogue(arguments));
  if (!arguments.operands.empty())
    std::erase_if(all,
                  [&](const Listed& problem) { return !matches(problem, arguments.operands[0]); });
  if (all.empty()) console.note(msg::nothing_found() + " " + msg::packs_exist());
  Console::print(arguments.has("json") ? dump(as_json(all, console.locale())) + "\n"
                                       : as_table(all, console.out()));
  return Exit::ok;
}

}  // namespace

Command list_command() {
  return {.operands = {"[SEARCH]"},
          .summary = msg::list_summary(),
          .details = msg::list_details(),
          .options = {{"json", "", msg::json_help()}},
          .examples = {{"puri list", msg::list_example()},
                       {"puri list 행렬", msg::list_example_search()}},
          .run = run};
}

}  // namespace puri
