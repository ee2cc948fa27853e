#include "app/machine.hpp"

#include "app/submission.hpp"
#include "program/toolchain.hpp"
#include "sandbox/landlock.hpp"
#include "sandbox/seccomp.hpp"
#include "system/environment.hpp"

namespace puri {

Machine inspect_machine(const Session& session, const MachineRequest& /*request*/,
                        const Client& client) {
  const Toolbox& toolbox = toolbox_for(session, client);
  Machine machine{{},
                  landlock_version(),
                  has_seccomp(),
                  toolbox.settings().cache_mb,
                  config_folder(),
                  cache_folder(),
                  data_folder()};
  for (const Language& language : toolbox.languages()) {
    InstalledLanguage installed{.name = language.name, .install = language.install};
    for (const std::string& name : tools_of(language)) {
      const auto tool = find_tool(name, language);
      if (tool && installed.tool.empty()) installed.tool = tool->path;
      if (!tool) installed.missing = name;
    }
    machine.languages.push_back(std::move(installed));
  }
  return machine;
}

}  // namespace puri
