#include "app/solve.hpp"
#include "cli/front.hpp"
#include "cli/help_texts.hpp"
#include "cli/options.hpp"
#include "cli/texts.hpp"

namespace puri {
namespace {

Exit run_validate(const Arguments& arguments, Console& console) {
  Front front(arguments, console);
  const Validity validity =
      front.call(check_input, {{arguments.operands[0]}, front.input(file_operand(arguments))});
  if (validity.refusal) {
    print_refusal(console, *validity.refusal);
    return Exit::wrong;
  }
  Console::print(msg::valid(shown(validity.problem)).in(console.locale()) + "\n");
  return Exit::ok;
}

}  // namespace

Command validate_command() {
  return {.operands = {"PROBLEM", "[FILE]"},
          .summary = msg::validate_summary(),
          .details = msg::validate_details(),
          .examples = {{"puri validate 1080 input.txt", msg::validate_example()}},
          .run = run_validate};
}

}  // namespace puri
