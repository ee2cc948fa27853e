#include "app/browse.hpp"
#include "cli/front.hpp"
#include "cli/help_texts.hpp"
#include "views/json/views.hpp"
#include "views/terminal/views.hpp"

namespace puri {
namespace {

Exit run_list(const Arguments& arguments, Console& console) {
  const Text search = join({arguments.operands.begin(), arguments.operands.end()}, " ");
  const auto problems = Front(arguments, console).call(list_problems, {search.en});
  Console::print(arguments.has("json") ? problem_list_json(problems, console.locale()) + "\n"
                                       : problem_list_text(problems, console.out()));
  return Exit::ok;
}

}  // namespace

Command list_command() {
  return {.operands = {"[SEARCH]..."},
          .summary = msg::list_summary(),
          .details = msg::list_details(),
          .options = {{"json", "", msg::json_help()}},
          .examples = {{"puri list", msg::list_example()},
                       {"puri list bfs", msg::list_example_search()}},
          .run = run_list};
}

}  // namespace puri
