#include "system/commands.hpp"

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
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

}  // namespace puri
