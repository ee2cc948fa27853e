#include "cli/catalogue.hpp"
#include "cli/help_texts.hpp"
#include "cli/lookup.hpp"
#include "cli/pack_actions.hpp"
#include "cli/texts.hpp"

namespace puri {
namespace {

Exit run(const Arguments& arguments, Console& console) {
  if (const auto packed = Catalogue(arguments).pack_problem(arguments.operands[0])) {
    return gen_pack_problem(arguments, console, *packed);
  }
  const Problem problem = problem_named(arguments.operands[0]);
  Random random(arguments.number("seed", 0, UINT64_MAX).value_or(1));
  const Size size = arguments.value("size") == "max" ? Size::max : Size::small;
  Console::print(problem.generate(random, size));
  return Exit::ok;
}

}  // namespace

Command gen_command() {
  return {.operands = {"PROBLEM"},
          .summary = msg::gen_summary(),
          .details = msg::gen_details(),
          .options = {{"seed", "N", msg::seed_help()}, {"size", "small|max", msg::size_help()}},
          .examples = {{"puri gen gears --seed 7", msg::gen_example_small()},
                       {"puri gen 1080 --size max | puri solve 1080", msg::gen_example_max()}},
          .run = run};
}

}  // namespace puri
