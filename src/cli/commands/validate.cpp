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
    return validate_pack_problem(arguments, console, *packed);
  }
  const Engine engine = engine_named(arguments.operands[0]);
  const std::string file = file_operand(arguments);
  if (is_typed(file)) console.note(msg::type_until_end());
  try {
    solve_file(console, engine, file, {.strict = true});
  } catch (const RefusedFile& refusal) {
    report(console, refusal);
    return Exit::wrong;
  }
  Console::print(msg::valid(engine.id()).in(console.locale()) + "\n");
  return Exit::ok;
}

}  // namespace

Command validate_command() {
  return {.operands = {"PROBLEM", "[FILE]"},
          .summary = msg::validate_summary(),
          .details = msg::validate_details(),
          .examples = {{"puri validate 1080 input.txt", msg::validate_example()}},
          .run = run};
}

}  // namespace puri
