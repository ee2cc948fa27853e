#include "app/solve.hpp"
#include "cli/front.hpp"
#include "cli/help_texts.hpp"
#include "cli/options.hpp"
#include "cli/output.hpp"

namespace puri {
namespace {

Exit run_solve(const Arguments& arguments, Console& console) {
  Front front(arguments, console);
  print_program_output(console, front.call(solve_input, {{arguments.operands[0]},
                                                         front.input(file_operand(arguments))}));
  return Exit::ok;
}

}  // namespace

Command solve_command() {
  return {.operands = {"PROBLEM", "[FILE]"},
          .summary = msg::solve_summary(),
          .details = msg::solve_details(),
          .examples = {{"echo 11 | puri solve moo", msg::solve_example_pipe()},
                       {"puri solve 1080 input.txt", msg::solve_example_file()}},
          .run = run_solve};
}

}  // namespace puri
