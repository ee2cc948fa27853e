// The helper process that starts and watches programs for one of puri's threads.
//
// It exists for two reasons. A child inherits its parent's peak memory, so the parent must be
// small. And when puri is killed, someone must be left to end the program and clear its folder.

#include <fcntl.h>
#include <poll.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/signalfd.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include <chrono>
#include <csignal>
#include <cstring>

#include "process/server.hpp"
#include "process/usage.hpp"
#include "process/wire.hpp"
#include "system/folders.hpp"

namespace puri {
namespace {

using Clock = std::chrono::steady_clock;
constexpr std::chrono::milliseconds check_interval{10};

// Keeps the start and the end of a stream. Tracebacks have their news at one or the other.
class Clipped {
 public:
  // Returns false at the end of the stream, or when nothing is ready.
  bool read_from(int fd) {
    std::array<char, 16384> chunk;
    const ssize_t count = read(fd, chunk.data(), chunk.size());
    if (count <= 0) return false;
    text_.append(chunk.data(), count);
    if (text_.size() > 2 * kept) text_.replace(kept, text_.size() - 2 * kept, "\n…\n");
    return true;
  }
  std::string take() { return std::move(text_); }

 private:
  static constexpr std::size_t kept = 8192;
  std::string text_;
};

std::int64_t output_size() {
  struct stat status {};
  return fstat(wire::output_fd, &status) == 0 ? status.st_size : 0;
}

Exceeded excess_of(const Usage& usage, std::int64_t wall_ms, const ProcessLimits& limits) {
  if (usage.memory_kb > limits.memory_kb) return Exceeded::memory;
  if (output_size() > limits.output_bytes) return Exceeded::output;
  if (usage.threads > most_threads) return Exceeded::threads;
  if (usage.cpu_ms > limits.cpu_ms) return Exceeded::cpu;
  return wall_ms - usage.queued_ms > limits.wall_ms ? Exceeded::wall : Exceeded::nothing;
}

// Ends the whole process group, and reads how its leader ended.
Ending reap(pid_t leader) {
  kill(-leader, SIGKILL);
  int status = 0;
  rusage usage{};
  wait4(leader, &status, 0, &usage);
  while (waitpid(-leader, nullptr, 0) > 0) continue;
  const auto milliseconds = [](timeval time) { return time.tv_sec * 1000 + time.tv_usec / 1000; };
  return ending_of(status, milliseconds(usage.ru_utime) + milliseconds(usage.ru_stime),
                   usage.ru_maxrss);
}

// The process stays a zombie, so that the id of its group cannot be reused before `reap`.
bool has_ended(pid_t process) {
  siginfo_t info{};
  return waitid(P_PID, process, &info, WEXITED | WNOHANG | WNOWAIT) != 0 || info.si_pid != 0;
}

class Supervisor {
 public:
  Supervisor() {
    sigset_t watched;
    sigemptyset(&watched);
    for (const int signal : {SIGCHLD, SIGTERM, SIGINT, SIGHUP}) sigaddset(&watched, signal);
    sigprocmask(SIG_SETMASK, &watched, nullptr);
    signals_ = Descriptor(signalfd(-1, &watched, SFD_CLOEXEC | SFD_NONBLOCK));
    std::signal(SIGPIPE, SIG_IGN);
    prctl(PR_SET_CHILD_SUBREAPER, 1);
  }

  void serve() {
    while (!leaving_) {
      const auto launch = wire::receive_launch(wire::socket_fd);
      if (!launch) return;
      wire::Reply reply;
      try {
        reply = launch->forks == Forks::by_server ? run_served(*launch) : run(*launch);
      } catch (const std::system_error& error) {
        reply.ending.start_error = error.code().value();
      }
      if (!leaving_) wire::send(wire::socket_fd, reply);
    }
  }

 private:
  wire::Reply run(const Launch& launch) {
    auto [errors, errors_end] = make_pipe();
    fcntl(errors.get(), F_SETFL, O_NONBLOCK);
    const pid_t program =
        spawner_.start(launch, {wire::input_fd, wire::output_fd, errors_end.get()});
    Clipped stderr_text;
    const Exceeded killed_for = watch(program, -1, launch.limits, errors.get(), stderr_text);
    Ending ending = reap(program);
    while (stderr_text.read_from(errors.get())) continue;

    ending.exceeded =
        killed_for != Exceeded::nothing
            ? killed_for
            : excess_of({.cpu_ms = ending.cpu_ms, .memory_kb = ending.memory_kb}, 0, launch.limits);
    ending.small_stack = !stack_fits(launch.limits.stack_kb);
    return {ending, stderr_text.take()};
  }

  wire::Reply run_served(const Launch& launch) {
    if (!server_ || !server_->can_serve(launch))
      server_.emplace(spawner_, launch, wire::input_fd, wire::output_fd);
    Clipped stderr_text;
    const auto child = server_->start_child();
    const bool ended = child && watch(*child, server_->socket(), launch.limits, server_->errors(),
                                      stderr_text) == Exceeded::nothing;
    const auto ending = ended && !leaving_ ? server_->child_ending() : std::nullopt;
    if (!ending || output_size() > launch.limits.output_bytes) {
      server_.reset();
      return {{.signal = SIGKILL}};
    }
    while (stderr_text.read_from(server_->errors())) continue;
    return {*ending, stderr_text.take()};
  }

  // Waits until the program ends or passes a limit, or puri hangs up. A program that is not this
  // process's child has ended when `ended_fd` can be read.
  Exceeded watch(pid_t program, int ended_fd, const ProcessLimits& limits, int errors,
                 Clipped& stderr_text) {
    const auto start = Clock::now();
    auto next_check = start + check_interval;
    while (!leaving_ && (ended_fd >= 0 || !has_ended(program))) {
      std::array<pollfd, 4> events{{{wire::socket_fd, POLLIN, 0},
                                    {signals_.get(), POLLIN, 0},
                                    {errors, POLLIN, 0},
                                    {ended_fd, POLLIN, 0}}};
      poll(events.data(), events.size(), check_interval.count());
      leaving_ = events[0].revents != 0;
      for (signalfd_siginfo signal{}; read(signals_.get(), &signal, sizeof signal) > 0;) {
        leaving_ = leaving_ || signal.ssi_signo != SIGCHLD;
      }
      if (events[2].revents != 0) stderr_text.read_from(errors);
      if (events[3].revents != 0) break;
      if (const auto now = Clock::now(); now >= next_check) {
        next_check = now + check_interval;
        const auto excess =
            excess_of(usage_of(program), (now - start) / std::chrono::milliseconds(1), limits);
        if (excess != Exceeded::nothing) return excess;
      }
    }
    return Exceeded::nothing;
  }

  Spawner spawner_;
  std::optional<ForkServer> server_;
  Descriptor signals_;
  bool leaving_ = false;
};

}  // namespace

void serve_if_supervisor(int argc, char** argv) {
  if (argc != 2 || std::strcmp(argv[0], wire::supervisor_name) != 0) return;
  closefrom(wire::output_fd + 1);
  for (const int fd : {wire::socket_fd, wire::input_fd, wire::output_fd})
    fcntl(fd, F_SETFD, FD_CLOEXEC);
  Supervisor().serve();
  remove_tree(argv[1]);
  _exit(0);
}

}  // namespace puri
