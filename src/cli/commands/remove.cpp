#include "app/add.hpp"
#include "cli/front.hpp"
#include "cli/help_texts.hpp"
#include "cli/texts.hpp"

namespace puri {
namespace {

Exit run_remove(const Arguments& arguments, Console& console) {
  Front(arguments, console).call(remove_problem, arguments.operands[0]);
  Console::print(console.out().paragraph(msg::problem_removed(shown(arguments.operands[0]))));
  return Exit::ok;
}

}  // namespace

Command remove_command() {
  return {.operands = {"ID"},
          .summary = msg::remove_summary(),
          .details = msg::remove_details(),
          .examples = {{"puri remove sums", msg::remove_example()}},
          .run = run_remove};
}

}  // namespace puri
