#include "system/commands.hpp"

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <cstdlib>

#include "base/strings.hpp"
#include "system/environment.hpp"

namespace puri {

std::vector<fs::path> find_programs(const std::string& name) {
  const std::string path = std::getenv("PATH") == nullptr ? "/usr/bin:/bin" : environment("PATH");
  std::vector<fs::path> found;
  for (const std::string& folder :
       contains(name, "/") ? std::vector<std::string>{"/"} : split(path, ':')) {
    const fs::path program = fs::path(folder) / name;
    std::error_code ignored;
    if (program.is_absolute() && fs::is_regular_file(program, ignored) &&
        access(program.c_str(), X_OK) == 0) {
      found.push_back(program);
    }
  }
  return found;
}

std::pair<std::string, bool> run_trusted(const std::vector<std::string>& command,
                                         const Stop& stop) {
  auto [output, output_end] = make_pipe();
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_addopen(&actions, 0, "/dev/null", O_RDONLY, 0);
  for (const int stream : {1, 2})
    posix_spawn_file_actions_adddup2(&actions, output_end.get(), stream);
  pid_t child = 0;
  const int code = posix_spawnp(&child, command.front().c_str(), &actions, nullptr,
                                c_strings(command).data(), environ);
  posix_spawn_file_actions_destroy(&actions);
  if (code != 0) return {"", false};
  output_end = Descriptor();
  std::string text;
  while (!stop()) {
    if (pollfd ready{output.get(), POLLIN, 0}; poll(&ready, 1, 20) <= 0) continue;
    std::array<char, 4096> chunk;
    const ssize_t count = read(output.get(), chunk.data(), chunk.size());
    if (count <= 0) break;
    text.append(chunk.data(), count);
  }
  if (stop()) kill(child, SIGTERM);
  int status = 0;
  while (waitpid(child, &status, 0) < 0 && errno == EINTR) continue;
  return {std::move(text), status == 0};
}

// It is a grandchild in a session of its own, so it outlives puri and leaves no zombie.
bool start_detached(std::vector<std::string> command) {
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

fs::path path_of_puri() {
  std::error_code ignored;
  return fs::read_symlink("/proc/self/exe", ignored);
}

void take_lowest_priority() { setpriority(PRIO_PROCESS, 0, PRIO_MAX); }

}  // namespace puri
