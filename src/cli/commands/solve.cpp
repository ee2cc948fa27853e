#include "cli/catalogue.hpp"
#include "cli/help_texts.hpp"
#include "cli/input.hpp"
#include "cli/lookup.hpp"
#include "cli/pack_actions.hpp"
#include "cli/texts.hpp"

namespace puri {
namespace {

Exit run(const Arguments& arguments, Console& console) {
  if (const auto packed = Catalogue(arguments).pack_problem(arguments.operands[0])) {
    return solve_pack_problem(arguments, console, *packed);
  }
  const Engine engine = engine_named(arguments.operands[0]);
  const std::string file = file_operand(arguments);
  if (is_typed(file)) console.note(msg::type_the_input());
  Console::print(solve_file(console, engine, file) + "\n");
  return Exit::ok;
}

}  // namespace

Command solve_command() {
  return {.operands = {"PROBLEM", "[FILE]"},
          .summary = msg::solve_summary(),
          .details = msg::solve_details(),
          .examples = {{"echo 11 | puri solve moo", msg::solve_example_pipe()},
                       {"puri solve 1080 input.txt", msg::solve_example_file()}},
          .run = run};
}

}  // namespace puri
