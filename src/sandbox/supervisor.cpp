// The helper process that starts and watches programs, one at a time.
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

#include <algorithm>
#include <chrono>
#include <csignal>
#include <cstring>
#include <list>
#include <utility>

#include "sandbox/server.hpp"
#include "sandbox/streams.hpp"
#include "sandbox/usage.hpp"
#include "sandbox/wire.hpp"
#include "system/folders.hpp"

namespace puri {
namespace {

using Clock = std::chrono::steady_clock;
constexpr std::chrono::milliseconds check_interval{10};
// A recorder writes a few bytes at each step, and to wake for each costs more than the step. So
// after a small piece, the data channel is left out of one short wait.
constexpr std::chrono::microseconds data_pause{300};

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
        const bool served = launch->forks == Forks::by_server || launch->forks == Forks::in_server;
        reply = served ? run_served(*launch) : run(*launch);
      } catch (const std::system_error& error) {
        reply.ending.start_error = error.code().value();
      }
      if (!leaving_) wire::send(wire::socket_fd, reply);
    }
  }

 private:
  wire::Reply run(const Launch& launch) {
    const auto [errors_pipe, errors_end] = pipe_to_drain();
    const auto [data_pipe, data_end] =
        launch.limits.data_bytes > 0 ? pipe_to_drain() : std::pair(Descriptor(), Descriptor());
    std::vector streams{wire::input_fd, wire::output_fd,
                        launch.errors_as_output ? wire::output_fd : errors_end.get()};
    if (data_end) streams.push_back(data_end.get());
    const pid_t program = spawner_.start(launch, streams);
    ErrorStream errors{errors_pipe.get()};
    DataStream data{data_pipe.get(), launch.limits.data_bytes};
    const Exceeded killed_for = watch(program, launch.limits, errors, data);
    Ending ending = reap(program);
    while (errors.drain() || data.drain()) continue;

    ending.data_cut = data.cut;
    ending.exceeded =
        killed_for != Exceeded::nothing
            ? killed_for
            : excess_of({.cpu_ms = ending.cpu_ms, .memory_kb = ending.memory_kb}, 0, launch.limits);
    ending.small_stack = !stack_fits(launch.limits.stack_kb);
    return {ending, std::move(errors.text)};
  }

  // Puts a server for the launch first. One case may take a generator, a validator, a reference,
  // the program and a checker.
  Server& server_for(const Launch& launch) {
    constexpr std::size_t most_servers = 5;
    const auto known = std::ranges::find_if(
        servers_, [&](const Server& server) { return server.runs_the_program_of(launch); });
    if (known != servers_.end()) {
      servers_.splice(servers_.begin(), servers_, known);
      if (known->can_serve(launch)) return *known;
      servers_.pop_front();
    }
    // Such a server holds a whole heap, so two are enough: a program's and its reference's.
    if (launch.forks == Forks::in_server) {
      std::erase_if(servers_, [kept = 0](const Server& server) mutable {
        return server.runs_cases_itself() && ++kept > 1;
      });
    }
    if (servers_.size() == most_servers) servers_.pop_back();
    return servers_.emplace_front(spawner_, launch, wire::input_fd, wire::output_fd);
  }

  wire::Reply run_served(const Launch& launch) {
    Server& server = server_for(launch);
    ErrorStream errors{server.errors()};
    DataStream no_data;
    const bool started = server.start_child(launch.arguments);
    const Exceeded excess = started ? watch(0, launch.limits, errors, no_data) : Exceeded::nothing;
    const bool ended = started && excess == Exceeded::nothing && !leaving_;
    const auto ending = ended ? server.child_ending() : std::nullopt;
    if (!ending || output_size() > launch.limits.output_bytes) {
      const std::int64_t cpu_ms = started ? server.usage().cpu_ms : 0;
      servers_.pop_front();
      return {{.signal = SIGKILL, .exceeded = excess, .cpu_ms = cpu_ms}};
    }
    while (errors.drain()) continue;
    return {*ending, std::move(errors.text)};
  }

  // Waits until the program ends or passes a limit, or puri hangs up. Program 0 is the case
  // that the first server is running.
  Exceeded watch(pid_t program, const ProcessLimits& limits, ErrorStream& errors,
                 DataStream& data) {
    const int ended_fd = program == 0 ? servers_.front().socket() : -1;
    const auto start = Clock::now();
    auto next_check = start + check_interval;
    while (!leaving_ && (ended_fd >= 0 || !has_ended(program))) {
      const bool pauses = std::exchange(data.trickles, false);
      std::array<pollfd, 5> events{{{wire::socket_fd, POLLIN, 0},
                                    {signals_.get(), POLLIN, 0},
                                    {errors.fd, POLLIN, 0},
                                    {pauses ? -1 : data.fd, POLLIN, 0},
                                    {ended_fd, POLLIN, 0}}};
      const std::chrono::nanoseconds patience = pauses ? data_pause : check_interval;
      const timespec timeout{.tv_nsec = patience.count()};
      ppoll(events.data(), events.size(), &timeout, nullptr);
      leaving_ = events[0].revents != 0;
      for (signalfd_siginfo signal{}; read(signals_.get(), &signal, sizeof signal) > 0;) {
        leaving_ = leaving_ || signal.ssi_signo != SIGCHLD;
      }
      if (events[2].revents != 0) errors.drain();
      if (events[3].revents != 0) data.drain();
      if (events[4].revents != 0) break;
      if (const auto now = Clock::now(); now >= next_check) {
        next_check = now + check_interval;
        const auto excess = excess_of(program == 0 ? servers_.front().usage() : usage_of(program),
                                      (now - start) / std::chrono::milliseconds(1), limits);
        if (excess != Exceeded::nothing) return excess;
      }
    }
    return Exceeded::nothing;
  }

  Spawner spawner_;
  /// The last to be used comes first.
  std::list<Server> servers_;
  Descriptor signals_;
  bool leaving_ = false;
};

}  // namespace

void serve_if_supervisor(int argc, char** argv) {
  if (argc != 2 || std::strcmp(argv[0], wire::supervisor_name) != 0) return;
  closefrom(wire::data_fd + 1);
  for (const int fd : {wire::socket_fd, wire::input_fd, wire::output_fd, wire::data_fd})
    fcntl(fd, F_SETFD, FD_CLOEXEC);
  Supervisor().serve();
  remove_tree(argv[1]);
  _exit(0);
}

}  // namespace puri
