#include "program/compiler.hpp"

#include <cerrno>

#include "base/error.hpp"
#include "program/blame.hpp"
#include "program/language_support.hpp"
#include "program/texts.hpp"
#include "program/toolchain.hpp"
#include "system/ulimit.hpp"

namespace puri {

Launch launch_of(const Language& language, Words command,
                 std::map<std::string, std::string> values) {
  values.insert({{"{source}", language.source}, {"{standard}", language.standard}});
  Launch launch{.environment = language.environment, .readable = language.readable};
  if (!command.front().starts_with("{build}")) {
    const auto tool = find_tool(command.front(), language);
    if (!tool) throw SystemError(msg::tool_missing(language.label, command.front()));
    command.front() = tool->path;
  }
  for (const std::string& name : tools_of(language)) {
    const Tool tool = find_tool(name, language).value();
    launch.readable.insert(launch.readable.end(), tool.folders.begin(), tool.folders.end());
    if (const std::string variable(locator_of(name).home_variable); !variable.empty())
      launch.environment.push_back(variable + "=" + tool.path.parent_path().parent_path().string());
  }
  for (std::string& word : command) {
    for (const auto& [name, value] : values) word = replace_all(word, name, value);
  }
  launch.command = std::move(command);
  return launch;
}

std::optional<std::string> run_compiler(const Toolbox& toolbox, Launch launch,
                                        const fs::path& folder, const Stop& stop) {
  launch.folder = folder;
  launch.forks = Forks::allowed;
  launch.limits = {.stack_kb = 64 << 10, .output_bytes = 1 << 30};
  const Outcome outcome = toolbox.run(launch, "", stop);
  if (outcome.clean()) return std::nullopt;
  const std::string message = outcome.errors + outcome.output.substr(0, 16384);
  if (contains(message, "No space left on device") || contains(message, "Disk quota exceeded"))
    throw SystemError(msg::cannot_build(describe_errno(ENOSPC)));
  // The wait of a driver such as g++ for its own programs cannot be told from a stalled machine.
  if (outcome.exceeded == Exceeded::wall)
    throw SystemError(msg::cannot_build(msg::compiler_gave_up()));
  if (outcome.exceeded != Exceeded::nothing) return message + msg::compiler_gave_up().en + "\n";
  if (outcome.signal != 0)
    throw SystemError(msg::cannot_build(msg::compiler_killed(outcome.signal)));

  const bool starved =
      is_limited_below(Ulimit::address_bytes, launch.limits.memory_kb * 1024) &&
      (contains(message, "out of memory") || contains(message, "memory exhausted"));
  // A driver such as g++ reports the death of the program that does its work.
  const bool killed =
      contains(message, "signal terminated program") && !contains(message, "Segmentation");
  if (starved || killed || outcome.exit_code == 126 || outcome.exit_code == 127)
    throw SystemError(msg::cannot_build(first_words(message)));
  return replace_all(message, folder.string() + "/", "");
}

std::string key_of(const Language& language, const Words& command,
                   std::vector<std::string_view> parts) {
  std::string setup = language.standard + " " + language.source;
  for (const Words& words : {command, language.environment}) {
    for (const std::string& word : words) setup += '\0' + word;
  }
  for (const std::string& name : tools_of(language))
    setup += find_tool(name, language).value().identity;
  parts.emplace_back(setup);
  return digest(parts);
}

}  // namespace puri
