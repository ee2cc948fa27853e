#include "base/error.hpp"
#include "base/unicode.hpp"
#include "cli/desk.hpp"
#include "cli/help_texts.hpp"
#include "cli/options.hpp"
#include "cli/texts.hpp"
#include "pack/check.hpp"
#include "pack/lookup.hpp"
#include "pack/starter.hpp"
#include "pack/store.hpp"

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

Exit add(const Arguments& arguments, Console& console) {
  const std::string& source = target_of(arguments, "DIR|GIT_URL");
  catch_interrupts();
  console.note(msg::reading_pack(printable(source)));
  return done(console, msg::pack_added(
                           printable(add_pack(source, arguments.value("name").value_or("")).name)));
}

Exit list(const Arguments& /*arguments*/, Console& console) {
  std::vector<std::vector<Text>> rows;
  for (const Pack& pack : stored_packs()) {
    std::error_code ignored;
    rows.push_back({printable(pack.name),
                    join({pack.url.empty() ? shown(pack.folder) : printable(pack.url),
                          fs::is_directory(pack.folder, ignored) ? Text() : msg::pack_is_gone()},
                         " ")});
  }
  if (rows.empty()) console.note(msg::no_packs() + " " + msg::packs_exist());
  Console::print(console.out().table(rows));
  return Exit::ok;
}

Exit update(const Arguments& arguments, Console& console) {
  catch_interrupts();
  std::vector<std::string> names(arguments.operands.begin() + 1, arguments.operands.end());
  if (names.empty()) {
    for (const Pack& pack : stored_packs()) names.push_back(pack.name);
  }
  if (names.empty()) console.note(msg::no_packs());
  for (const std::string& name : names) {
    console.note(msg::reading_pack(printable(name)));
    done(console, (update_pack(name).url.empty() ? msg::pack_is_a_folder
                                                 : msg::pack_updated)(printable(name)));
  }
  return Exit::ok;
}

Exit remove(const Arguments& arguments, Console& console) {
  const Pack pack = remove_pack(target_of(arguments, "NAME"));
  return done(console, join({msg::pack_removed(printable(pack.name)),
                             pack.url.empty() ? msg::folder_kept(shown(pack.folder)) : Text()},
                            " "));
}

Exit create(const Arguments& arguments, Console& console) {
  const fs::path folder = target_of(arguments, "DIR");
  write_starter_problem(folder);
  return done(console, msg::problem_written(shown(folder)));
}

Exit check(const Arguments& arguments, Console& console) {
  const fs::path folder = target_of(arguments, "DIR");
  Desk desk(arguments, console);
  const Terminal terminal = console.out();
  std::optional<Exit> status;
  for_each_problem(existing_folder(folder), [&](PackProblem problem) {
    apply_include(arguments, problem);
    problem.generated_cases = cases_option(arguments);
    const std::vector<Text> faults = check_problem(desk.workshop, problem);
    desk.progress.clear();
    std::string text =
        (faults.empty() ? terminal.paint(Ink::good, "✓ ") : terminal.paint(Ink::bad, "✗ ")) +
        shown(problem.id) + "\n";
    for (const Text& fault : faults) text += terminal.paragraph(fault, "  - ");
    Console::print(faults.empty()
                       ? text + terminal.paragraph(msg::problem_is_sound(problem.references.size(),
                                                                         problem.rejected.size()),
                                                   "  ")
                       : text);
    if (status != Exit::wrong) status = faults.empty() ? Exit::ok : Exit::wrong;
  });
  if (!status) throw UsageError(msg::nothing_to_check(shown(folder)));
  return *status;
}

Exit run(const Arguments& arguments, Console& console) {
  const std::map<std::string, Exit (*)(const Arguments&, Console&)> actions{
      {"add", add},       {"list", list},  {"update", update},
      {"remove", remove}, {"new", create}, {"check", check}};
  const auto action = actions.find(arguments.operands[0]);
  if (action == actions.end())
    throw UsageError(msg::unknown_command("packs " + printable(arguments.operands[0])) + "\n" +
                     msg::see_help("puri packs"));
  return action->second(arguments, console);
}

}  // namespace

Command packs_command() {
  return {.operands = {"add|list|update|remove|new|check", "[DIR|GIT_URL|NAME]"},
          .summary = msg::packs_summary(),
          .details = msg::packs_details(),
          .options = {{"name", "NAME", msg::name_help()},
                      {"cases", "N", msg::pack_cases_help()},
                      {"jobs", "N", msg::jobs_help()}},
          .examples = {{"puri packs add ~/testcase-ac", msg::packs_example_add()},
                       {"puri packs new mine && puri packs check mine", msg::packs_example_new()}},
          .run = run};
}

}  // namespace puri
