#include "cli/command.hpp"
#include "cli/help_texts.hpp"
#include "cli/input.hpp"
#include "cli/lookup.hpp"
#include "cli/texts.hpp"

namespace puri {
namespace {

Exit run(const Arguments& arguments, Console& console) {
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
