#include "app/packs.hpp"
#include "app/check.hpp"
#include "app/texts.hpp"
#include "cli/front.hpp"
#include "cli/help_texts.hpp"
#include "cli/options.hpp"
#include "cli/texts.hpp"

namespace puri {
namespace {

const std::string& target_of(const Arguments& arguments, const char* name) {
  if (arguments.operands.size() < 2) throw UsageError(msg::missing_operand(name));
  return arguments.operands[1];
}

Exit done(Console& console, const Text& text) {
  Console::print(text.in(console.locale()) + "\n");
  return Exit::ok;
}

Exit packs_add(const Arguments& arguments, Console& console, Front& front) {
  const Pack pack = front.call(
      add_pack, {target_of(arguments, "DIR|GIT_URL"), arguments.value("name").value_or("")});
  return done(console, msg::pack_added(printable(pack.name)));
}

Exit packs_list(const Arguments& /*arguments*/, Console& console, Front& /*front*/) {
  std::vector<std::vector<Text>> rows;
  for (const auto& [pack, is_gone] : list_packs()) {
    const Text source = pack.url.empty() ? shown(pack.folder) : printable(pack.url);
    rows.push_back({printable(pack.name), is_gone ? source + " " + msg::pack_is_gone() : source});
  }
  if (rows.empty()) console.note(msg::no_packs() + " " + msg::packs_exist());
  Console::print(console.out().table(rows));
  return Exit::ok;
}

Exit packs_update(const Arguments& arguments, Console& console, Front& front) {
  Words names(arguments.operands.begin() + 1, arguments.operands.end());
  if (names.empty()) {
    for (const ListedPack& listed : list_packs()) names.push_back(listed.pack.name);
  }
  if (names.empty()) console.note(msg::no_packs());
  for (const std::string& name : names) {
    const bool is_folder = front.call(update_pack, {.name = name}).url.empty();
    done(console,
         is_folder ? msg::pack_is_a_folder(printable(name)) : msg::pack_updated(printable(name)));
  }
  return Exit::ok;
}

Exit packs_remove(const Arguments& arguments, Console& console, Front& front) {
  const Pack pack = front.call(remove_pack, {.name = target_of(arguments, "NAME")});
  return done(console, join({msg::pack_removed(printable(pack.name)),
                             pack.url.empty() ? msg::folder_kept(shown(pack.folder)) : Text()},
                            " "));
}

Exit packs_new(const Arguments& arguments, Console& console, Front& front) {
  return done(console,
              msg::problem_written(shown(front.call(new_problem, {target_of(arguments, "DIR")}))));
}

std::string checked_text(const CheckedProblem& problem, const Terminal& terminal) {
  if (problem.faults.empty()) {
    return terminal.paint(Ink::good, "✓ ") + shown(problem.id) + "\n" +
           terminal.paragraph(msg::problem_is_sound(problem.references, problem.rejected), "  ");
  }
  std::string text = terminal.paint(Ink::bad, "✗ ") + shown(problem.id) + "\n";
  for (const Text& fault : problem.faults) text += terminal.paragraph(fault, "  - ");
  return text;
}

Exit packs_check(const Arguments& arguments, Console& console, Front& front) {
  const auto print = [&](const CheckedProblem& problem) {
    front.clear_progress();
    Console::print(checked_text(problem, console.out()));
  };
  const std::size_t faulty = front.call(
      check_problems,
      {target_of(arguments, "DIR"), cases_option(arguments), arguments.has("quick"), print});
  return faulty == 0 ? Exit::ok : Exit::wrong;
}

Exit run_packs(const Arguments& arguments, Console& console) {
  const std::map<std::string, Exit (*)(const Arguments&, Console&, Front&)> actions{
      {"add", packs_add},       {"list", packs_list}, {"update", packs_update},
      {"remove", packs_remove}, {"new", packs_new},   {"check", packs_check}};
  const auto action = actions.find(arguments.operands[0]);
  if (action == actions.end())
    throw UsageError(msg::unknown_command("packs " + printable(arguments.operands[0])) + "\n" +
                     msg::see_help("puri packs"));
  Front front(arguments, console);
  return action->second(arguments, console, front);
}

}  // namespace

Command packs_command() {
  return {.operands = {"add|list|update|remove|new|check", "[DIR|GIT_URL|NAME]"},
          .summary = msg::packs_summary(),
          .details = msg::packs_details(),
          .options = {{"name", "NAME", msg::name_help()},
                      {"cases", "N", msg::pack_cases_help()},
                      {"quick", "", msg::quick_help()},
                      {"jobs", "N", msg::jobs_help()}},
          .examples = {{"puri packs add ~/testcase-ac", msg::packs_example_add()},
                       {"puri packs new mine && puri packs check mine", msg::packs_example_new()}},
          .run = run_packs};
}

}  // namespace puri
