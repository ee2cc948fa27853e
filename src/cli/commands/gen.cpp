#include "app/solve.hpp"
#include "cli/front.hpp"
#include "cli/help_texts.hpp"
#include "cli/output.hpp"

namespace puri {
namespace {

Exit run_gen(const Arguments& arguments, Console& console) {
  GenerateRequest request{{arguments.operands[0]},
                          arguments.number("seed", 0, UINT64_MAX).value_or(1)};
  if (const auto size = arguments.value("size")) request.size = size == "max" ? 1 : 0;
  print_program_output(console, Front(arguments, console).call(make_input, request));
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
          .run = run_gen};
}

}  // namespace puri
