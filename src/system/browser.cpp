#include "system/browser.hpp"

#include <fcntl.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "system/commands.hpp"
#include "system/environment.hpp"

namespace puri {
namespace {

bool is_wsl() {
  return !environment("WSL_DISTRO_NAME").empty() ||
         contains(fold(try_read("/proc/sys/kernel/osrelease").value_or("")), "microsoft");
}

// The browser is a grandchild in a session of its own, so it outlives puri and leaves no zombie.
bool start_detached(Words command) {
  const auto programs = find_programs(command.front());
  if (programs.empty()) return false;
  command.front() = programs.front();
  const std::vector<char*> argv = c_strings(command);
  const pid_t child = fork();
  if (child == 0) {
    if (setsid() < 0 || fork() != 0) _exit(0);
    const int nowhere = open("/dev/null", O_RDWR);
    for (const int stream : {0, 1, 2}) dup2(nowhere, stream);
    execv(argv[0], argv.data());
    _exit(127);
  }
  return child > 0 && waitpid(child, nullptr, 0) == child;
}

}  // namespace

bool open_in_browser(const fs::path& page) {
  const std::string path = fs::absolute(page);
  for (const std::string& browser : split(environment("BROWSER"), ':')) {
    if (!browser.empty() && start_detached({browser, path})) return true;
  }
  if (is_wsl()) {
    if (start_detached({"wslview", path})) return true;
    const auto [windows_path, translated] = run_trusted({"wslpath", "-w", path});
    if (translated && start_detached({"explorer.exe", std::string(trim(windows_path))}))
      return true;
  }
  return start_detached({"xdg-open", path});
}

}  // namespace puri
