#include <algorithm>

#include "languages/common/helpers.hpp"
#include "languages/javascript/support.hpp"
#include "program/crash_text.hpp"

namespace puri::javascript {
namespace {

constexpr Term<CrashKind> crash_kinds[] = {{CrashKind::out_of_memory, "OutOfMemory"},
                                           {CrashKind::too_deep, "StackSizeExceeded"},
                                           {CrashKind::missing_file, "ENOENT"},
                                           {CrashKind::missing_name, "ReferenceError"}};

}  // namespace

Crash read_crash(const std::string& errors, const std::string& source) {
  if (contains(errors, "heap out of memory")) return crash_of(crash_kinds, "OutOfMemory");
  const Words lines = split(errors, '\n');
  const auto found = std::ranges::find_if(lines, names_exception);
  if (found == lines.end()) return {};
  const std::string name = contains(*found, "Maximum call stack") ? "StackSizeExceeded"
                           : contains(*found, "ENOENT")           ? "ENOENT"
                                                                  : up_to(*found, ": ");
  return crash_of(crash_kinds, name, *found, number_after(errors, source + ":"));
}

bool serve(const Toolbox& toolbox, const Program& program, const Stop& stop, Shortcut& shortcut) {
  Words& command = shortcut.launch.command;
  // What node hands to a program belongs to the server's context, and is shared by every case.
  const bool can_tell =
      mentions(tokens_of(program.source.own_code(), grammar), "instanceof __proto__ import");
  if (can_tell || command.back() != program.entry.folder / program.source.language.source)
    return false;
  shortcut.server = written_helpers(toolbox, helpers_in("javascript/server"), stop);
  command.insert(command.end() - 1, shortcut.server.folder / "warm_server.cjs");
  shortcut.launch.forks = Forks::in_server;
  return true;
}

}  // namespace puri::javascript
