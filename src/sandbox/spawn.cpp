#include "sandbox/spawn.hpp"

#include <fcntl.h>
#include <linux/capability.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <system_error>

#include "sandbox/landlock.hpp"

namespace puri {
namespace {

void set_limit(decltype(RLIMIT_CPU) resource, std::int64_t value) {
  rlimit limit{};
  getrlimit(resource, &limit);
  limit.rlim_cur = limit.rlim_max = std::min<rlim_t>(limit.rlim_max, value);
  setrlimit(resource, &limit);
}

// The supervisor watches time and memory itself, and these stand behind it. There is no limit on
// address space, which would break the JVM, node and the sanitizers.
void set_limits(const Launch& launch) {
  const ProcessLimits& limits = launch.limits;
  set_limit(RLIMIT_CORE, 0);
  set_limit(RLIMIT_CPU, limits.cpu_ms / 1000 + 2);
  // Asking for a larger stack is a common habit, so the hard limit stays. Memory still counts.
  rlimit stack{};
  getrlimit(RLIMIT_STACK, &stack);
  stack.rlim_cur = std::min<rlim_t>(stack.rlim_max, limits.stack_kb * 1024);
  setrlimit(RLIMIT_STACK, &stack);
  set_limit(RLIMIT_FSIZE, limits.output_bytes + 1);
  // The supervisor sees only the first process of a compiler.
  if (launch.forks == Forks::allowed) set_limit(RLIMIT_DATA, limits.memory_kb * 1024);
}

bool drop_privileges() {
  __user_cap_header_struct header{_LINUX_CAPABILITY_VERSION_3, 0};
  std::array<__user_cap_data_struct, 2> none{};
  return prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) == 0 &&
         syscall(SYS_capset, &header, none.data()) == 0;
}

bool take_streams(const std::vector<int>& streams) {
  for (int fd = 0; fd < std::ssize(streams); ++fd) {
    if (dup2(streams[fd], fd) != fd) return false;
  }
  return true;
}

void reset_signals() {
  sigset_t none;
  sigemptyset(&none);
  sigprocmask(SIG_SETMASK, &none, nullptr);
  std::signal(SIGPIPE, SIG_DFL);
}

std::vector<std::string> environment_of(const Launch& launch) {
  std::vector<std::string> variables = launch.environment;
  const std::string tools = fs::path(launch.command.front()).parent_path();
  variables.insert(variables.end(), {"PATH=/usr/bin:/bin:" + tools, "LANG=C.UTF-8",
                                     "HOME=" + launch.folder, "TMPDIR=" + launch.folder});
  return variables;
}

}  // namespace

Ending ending_of(int wait_status, std::int64_t cpu_ms, std::int64_t memory_kb) {
  return {.exit_code = WIFEXITED(wait_status) ? WEXITSTATUS(wait_status) : 0,
          .signal = WIFSIGNALED(wait_status) ? WTERMSIG(wait_status) : 0,
          .cpu_ms = cpu_ms,
          .memory_kb = memory_kb};
}

bool stack_fits(std::int64_t kilobytes) {
  rlimit limit{};
  return getrlimit(RLIMIT_STACK, &limit) == 0 &&
         limit.rlim_max >= static_cast<rlim_t>(kilobytes) * 1024;
}

pid_t Spawner::start(const Launch& launch, const std::vector<int>& streams) {
  if (!filters_.contains(launch.forks)) filters_[launch.forks] = syscall_filter(launch.forks);
  // A rule holds a folder and not its name. Compilers' folders are new each time.
  if (launch.forks == Forks::allowed || rules_.size() > 8) rules_.clear();
  std::vector<std::string> key = launch.readable;
  key.insert(key.end(), {launch.folder, launch.writable});
  Descriptor& rules = rules_[key];
  if (!rules) rules = landlock_rules(launch.readable, {launch.folder, launch.writable});

  const std::vector<std::string> variables = environment_of(launch);
  std::vector<std::string> words = launch.command;
  words.insert(words.end(), launch.arguments.begin(), launch.arguments.end());
  const std::vector<char*> argv = c_strings(words);
  const std::vector<char*> envp = c_strings(variables);
  auto [failures, report_failure] = make_pipe();
  const pid_t parent = getpid();
  // Not vfork: the child would inherit this process's peak memory.
  const pid_t child = fork();
  if (child < 0) throw std::system_error(errno, std::generic_category());
  if (child == 0) {
    reset_signals();
    set_limits(launch);
    const bool ready = setpgid(0, 0) == 0 && take_streams(streams) &&
                       chdir(launch.folder.c_str()) == 0 && drop_privileges() &&
                       prctl(PR_SET_PDEATHSIG, SIGKILL) == 0 && getppid() == parent &&
                       enter_landlock(rules) && enter_filter(filters_[launch.forks]);
    if (ready) execve(argv[0], argv.data(), envp.data());
    const int code = errno;
    write_all(report_failure.get(), {reinterpret_cast<const char*>(&code), sizeof code});
    _exit(127);
  }
  report_failure = Descriptor();
  if (int code = 0; read(failures.get(), &code, sizeof code) == sizeof code) {
    waitpid(child, nullptr, 0);
    throw std::system_error(code, std::generic_category());
  }
  return child;
}

}  // namespace puri
