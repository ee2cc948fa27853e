#include "support/workspace.hpp"

#include <fcntl.h>
#include <grp.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cstdlib>
#include <fstream>
#include <sstream>

namespace puri::testing {

constexpr uid_t nobody = 65534;

std::ostream& operator<<(std::ostream& stream, const Result& result) {
  return stream << "status " << result.status << "\nstdout:\n"
                << result.out.substr(0, 4000) << "\nstderr:\n"
                << result.err.substr(0, 4000);
}

// The system's own, unless scripts/test --newer gives others.
static std::string toolchains() {
  const char* newer = std::getenv("PURI_TOOLCHAINS");
  return (newer == nullptr ? "" : std::string(newer) + ":") + "/usr/bin:/bin";
}

Workspace::Workspace() {
  std::string pattern = fs::temp_directory_path() / "puri-test-XXXXXX";
  if (mkdtemp(pattern.data()) == nullptr) throw std::runtime_error("cannot make a folder");
  path_ = pattern;
  environment = {{"HOME", path_},
                 {"PATH", fs::path(PURI_BINARY).parent_path().string() + ":" + toolchains() + ":" +
                              std::getenv("PATH")},
                 {"LANG", "C.UTF-8"},
                 // Only the tests of the hunt wait for one.
                 {"PURI_HUNT", "0"},
                 {"PURI_AHEAD", "0"},
                 // A program inherits its supervisor's memory. Under ASan that starts at about
                 // 32 MB, and would grow by all that the supervisor has freed.
                 {"ASAN_OPTIONS", "quarantine_size_mb=4:malloc_context_size=8"}};
}

Workspace::~Workspace() {
  std::error_code ignored;
  fs::remove_all(path_, ignored);
}

void Workspace::write(const fs::path& name, const std::string& content) const {
  fs::create_directories((path_ / name).parent_path());
  std::ofstream(path_ / name, std::ios::binary) << content;
}

std::string Workspace::read(const fs::path& name) const {
  std::ostringstream content;
  content << std::ifstream(path_ / name, std::ios::binary).rdbuf();
  return content.str();
}

void Workspace::lend_home() const {
  for (const char* name : {"HOME", "PATH"}) setenv(name, environment.at(name).c_str(), 1);
  for (const char* name : {"XDG_CACHE_HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME"}) unsetenv(name);
}

void Workspace::share_builds() const {
  const fs::path shared = fs::path(PURI_BINARY).parent_path() / "tests/builds";
  fs::create_directories(shared);
  fs::create_directories(path_ / ".cache/puri");
  fs::create_directory_symlink(shared, path_ / ".cache/puri/entries");
}

void Workspace::become_ordinary_user() {
  if (geteuid() != 0) return;
  // The checkout may be closed to other users.
  fs::create_directory(path_ / ".bin");
  fs::copy_file(PURI_BINARY, path_ / ".bin/puri");
  environment["PATH"] = (path_ / ".bin").string() + ":/usr/bin:/bin";
  ordinary_ = run({"chown", "-R", std::to_string(nobody), "."}).status == 0;
  if (!ordinary_) throw std::runtime_error("cannot hand the workspace over");
}

pid_t Workspace::start(const Words& command, int input_fd) const {
  const pid_t child = fork();
  if (child != 0) return child;
  fs::current_path(path_);
  const std::string stem = ".output-" + std::to_string(getpid());
  dup2(input_fd, 0);
  dup2(open((stem + "-1").c_str(), O_WRONLY | O_CREAT | O_CLOEXEC, 0600), 1);
  dup2(open((stem + "-2").c_str(), O_WRONLY | O_CREAT | O_CLOEXEC, 0600), 2);
  if (ordinary_ && (setgroups(0, nullptr) != 0 || setgid(nobody) != 0 || setuid(nobody) != 0))
    _exit(126);
  clearenv();
  for (const auto& [name, value] : environment) setenv(name.c_str(), value.c_str(), 1);
  std::vector<char*> argv;
  for (const std::string& word : command) argv.push_back(const_cast<char*>(word.c_str()));
  argv.push_back(nullptr);
  execvp(argv[0], argv.data());
  _exit(127);
}

Result Workspace::finish(pid_t process) const {
  int status = 0;
  rusage usage{};
  wait4(process, &status, 0, &usage);
  const auto take = [&](const char* stream) {
    const std::string name = ".output-" + std::to_string(process) + stream;
    std::string content = read(name);
    fs::remove(path_ / name);
    return content;
  };
  return {WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status), take("-1"), take("-2"),
          usage.ru_maxrss};
}

Result Workspace::run(const Words& command, const std::string& input) const {
  write(".input", input);
  const int fd = open((path_ / ".input").c_str(), O_RDONLY | O_CLOEXEC);
  fs::remove(path_ / ".input");
  const pid_t process = start(command, fd);
  close(fd);
  return finish(process);
}

Result Workspace::puri(Words arguments, const std::string& input) const {
  arguments.insert(arguments.begin(), "puri");
  return run(arguments, input);
}

Result Workspace::shell(const std::string& script) const { return run({"bash", "-c", script}); }

}  // namespace puri::testing
