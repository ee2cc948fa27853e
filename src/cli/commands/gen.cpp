#include "app/solve.hpp"
#include "cli/front.hpp"
#include "cli/help_texts.hpp"
#include "cli/options.hpp"
#include "cli/output.hpp"
#include "cli/texts.hpp"

namespace puri {
namespace {

Exit run_gen(const Arguments& arguments, Console& console) {
  if (arguments.operands.empty() != arguments.has("format"))
    throw UsageError(
        (arguments.has("format") ? msg::problem_or_format() : msg::missing_operand("PROBLEM")) +
        "\n" + msg::see_help("puri gen"));
  GenerateRequest request{.problem = {arguments.operands.empty() ? "" : arguments.operands[0]},
                          .seed = arguments.number("seed", 0, UINT64_MAX).value_or(1),
                          .format = format_option(arguments)};
  if (const auto size = arguments.value("size")) request.size = size == "max" ? 1 : 0;
  print_program_output(console, Front(arguments, console).call(make_input, request));
  return Exit::ok;
}

}  // namespace

Command gen_command() {
  return {.operands = {"[PROBLEM]"},
          .summary = msg::gen_summary(),
          .details = msg::gen_details(),
          .options = {{"format", "TEXT|@FILE", msg::format_help()},
                      {"seed", "N", msg::seed_help()},
                      {"size", "small|max", msg::size_help()}},
          .examples = {{"puri gen gears --seed 7", msg::gen_example_small()},
                       {"puri gen 1080 --size max | puri solve 1080", msg::gen_example_max()},
                       {"puri gen --format 'N 2..9; edges[N-1] (u 1..N, v 1..N) tree'",
                        msg::gen_example_format()}},
          .syntax = syntax_examples(),
          .run = run_gen};
}

}  // namespace puri
