#include "program/shortcuts.hpp"

#include "program/language_support.hpp"
#include "program/runner.hpp"
#include "sandbox/seccomp.hpp"

namespace puri {

std::optional<Shortcut> shortcut_for(const Toolbox& toolbox, const Program& program,
                                     const Limits& limits, const Stop& stop) {
  const Language& language = program.source.language;
  Shortcut shortcut{program.launch(limits)};
  Words& command = shortcut.launch.command;
  command.insert(command.begin() + 1, language.quick_flags.begin(), language.quick_flags.end());
  const auto serve = support_for(language.fork_server).running.serve;
  const bool served = serve != nullptr && has_seccomp() && serve(toolbox, program, stop, shortcut);
  if (program.source.habits.may_use_sets) shortcut.launch.cases_per_server = cases_per_hash_seed;
  if (served) shortcut.launch.readable.push_back(shortcut.server.folder);
  return served || !language.quick_flags.empty() ? std::optional(shortcut) : std::nullopt;
}

}  // namespace puri
