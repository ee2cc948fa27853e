#include "cli/pack_actions.hpp"

#include "base/strings.hpp"
#include "cli/desk.hpp"
#include "cli/input.hpp"
#include "cli/present.hpp"
#include "cli/texts.hpp"

namespace puri {
namespace {

// The problem lacks a part, or the part is broken.
[[noreturn]] void give_up(Desk& desk, Crew& crew, const Text& what) {
  desk.progress.clear();
  throw SystemError(join({what, join(crew.notes(), "\n")}, "\n"));
}

}  // namespace

Exit show_pack_problem(const Arguments& arguments, Console& console, const PackProblem& problem) {
  if (arguments.has("code") || arguments.has("lesson"))
    throw UsageError(msg::only_built_in(shown(problem.id)));
  const Terminal terminal = console.out();
  const auto content = [&](const fs::path& file, std::size_t most_lines) {
    return safe_text(as_utf8(try_read(file).value_or("")), most_lines, terminal.locale);
  };
  std::string text =
      terminal.paint(Ink::bold, std::string(trim(shown(problem.id) + " " + problem.title))) + "\n" +
      terminal.table(
          {{msg::limits_label(), msg::milliseconds_and_memory(grouped(problem.limits.time_ms),
                                                              problem.limits.memory_mb)},
           {msg::parts_label(),
            msg::parts(problem.references.size(), problem.fixed.size(),
                       problem.generators.size() + problem.single_generators.size())},
           {msg::folder_label(), shown(problem.folder)}},
          2) +
      terminal.section(msg::problem_heading(),
                       problem.description.empty() ? join({msg::no_statement(), problem.link}, " ")
                                                   : content(problem.description, 1000));
  if (!problem.fixed.empty() && !problem.fixed.front().answer.empty()) {
    text += terminal.heading(msg::sample_input_heading()) +
            indented(content(problem.fixed.front().file, 40), "  ") +
            terminal.heading(msg::sample_output_heading()) +
            indented(content(problem.fixed.front().answer, 40), "  ");
  }
  Console::print(text);
  for (const Text& note : problem.notes) console.note(note);
  return Exit::ok;
}

Exit solve_pack_problem(const Arguments& arguments, Console& console, const PackProblem& problem) {
  Desk desk(arguments, console);
  const Subject subject = desk.subject_of(problem);
  Crew& crew = *subject.crew;
  if (problem.references.empty()) give_up(desk, crew, msg::lacks_reference(shown(problem.id)));
  const std::string file = file_operand(arguments);
  if (is_typed(file) && !problem.output_only) console.note(msg::type_until_end());
  crew.prepare({problem.validator, problem.references.front()});
  desk.progress.clear();
  const auto answer =
      crew.solve(problem.output_only ? "" : own_input(console, subject, file), shown(file));
  if (!answer) give_up(desk, crew, msg::lacks_reference(shown(problem.id)));
  desk.progress.clear();
  print_program_output(console, *answer);
  return Exit::ok;
}

Exit validate_pack_problem(const Arguments& arguments, Console& console,
                           const PackProblem& problem) {
  Desk desk(arguments, console);
  Crew crew(desk.workshop, problem);
  if (!crew.has_validator()) give_up(desk, crew, msg::lacks_validator(shown(problem.id)));
  desk.progress.clear();
  const std::string file = file_operand(arguments);
  if (is_typed(file)) console.note(msg::type_until_end());
  if (const auto objection = crew.objection(read_file(file, largest_input))) {
    if (crew.validator_broke()) give_up(desk, crew, msg::lacks_validator(shown(problem.id)));
    console.error(msg::validator_refuses(*objection), shown(file));
    return Exit::wrong;
  }
  Console::print(msg::valid(shown(problem.id)).in(console.locale()) + "\n");
  return Exit::ok;
}

Exit gen_pack_problem(const Arguments& arguments, Console& console, const PackProblem& problem) {
  const std::uint64_t seed = arguments.number("seed", 0, UINT64_MAX).value_or(1);
  Desk desk(arguments, console);
  Crew crew(desk.workshop, problem);
  // A generator takes no size, but single generators are there for the largest cases.
  const bool single = !problem.single_generators.empty() &&
                      (problem.generators.empty() || arguments.value("size") == "max");
  if (!single && problem.generators.empty())
    give_up(desk, crew, msg::lacks_generator(shown(problem.id)));
  if (!single && arguments.has("size")) console.note(msg::size_is_the_generators());
  const auto input =
      single ? crew.generate(
                   problem.single_generators[seed % problem.single_generators.size()].file, "")
             : crew.generate(problem.generators[seed % problem.generators.size()],
                             std::to_string(seed));
  if (!input) give_up(desk, crew, msg::lacks_generator(shown(problem.id)));
  desk.progress.clear();
  print_program_output(console, *input);
  return Exit::ok;
}

}  // namespace puri
