#include "sandbox/process.hpp"

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <memory>
#include <mutex>

#include "base/error.hpp"
#include "sandbox/guest.hpp"
#include "sandbox/landlock.hpp"
#include "sandbox/seccomp.hpp"
#include "sandbox/texts.hpp"
#include "sandbox/wire.hpp"
#include "system/folders.hpp"

namespace puri {
namespace {

void check(int error_code) {
  if (error_code != 0) throw SystemError(msg::cannot_supervise(describe_errno(error_code)));
}

// A copy above those that a supervisor expects, so that no dup2 clobbers another.
Descriptor high(const Descriptor& original) {
  Descriptor copy(original ? fcntl(original.get(), F_DUPFD_CLOEXEC, wire::data_fd + 1) : -1);
  check(copy ? 0 : errno);
  return copy;
}

// Replaces a memory file's content. Its offset and flags are shared with the last program.
void refill(const Descriptor& file, std::string_view content) {
  check(ftruncate(file.get(), 0) == 0 && lseek(file.get(), 0, SEEK_SET) == 0 ? 0 : errno);
  fcntl(file.get(), F_SETFL, 0);
  check(write_all(file.get(), content));
  lseek(file.get(), 0, SEEK_SET);
}

std::string start_of(const Descriptor& file, std::int64_t most_bytes) {
  if (most_bytes == 0) return "";
  std::string content(std::min<off_t>(lseek(file.get(), 0, SEEK_END), most_bytes), '\0');
  check(pread(file.get(), content.data(), content.size(), 0) < 0 ? errno : 0);
  return content;
}

// A file that a program wrote. It is not followed if the program made it a link.
Descriptor written_file(const fs::path& folder, const std::string& name) {
  std::error_code error;
  const fs::path file = fs::canonical(folder / name, error);
  if (error || !is_within(file, fs::canonical(folder)) || !fs::is_regular_file(file, error))
    return Descriptor();
  return Descriptor(open(file.c_str(), O_RDONLY | O_CLOEXEC));
}

// puri's end of one supervisor.
class Connection {
 public:
  Connection()
      : input_(high(Descriptor(memfd_create("stdin", MFD_CLOEXEC)))),
        output_(high(Descriptor(memfd_create("stdout", MFD_CLOEXEC)))),
        data_(high(Descriptor(memfd_create("data", MFD_CLOEXEC)))) {
    auto [socket, its_socket] = make_socket_pair();
    socket_ = std::move(socket);
    spawn(high(its_socket));
  }
  Connection(const Connection&) = delete;
  Connection& operator=(const Connection&) = delete;

  // Hanging up is what tells the supervisor to end its program and leave.
  ~Connection() {
    socket_ = Descriptor();
    while (waitpid(supervisor_, nullptr, 0) < 0 && errno == EINTR) continue;
  }

  Outcome run(Launch launch, std::string_view input, const Stop& stop, const ScratchFiles& files) {
    refill(input_, input);
    refill(output_, "");
    if (launch.limits.data_bytes > 0) refill(data_, "");
    empty_folder(scratch_.path());
    for (const auto& [name, content] : files) write_file(scratch_.path() / name, content);
    if (launch.folder.empty()) launch.folder = scratch_.path();

    check(wire::send(socket_.get(), launch) ? 0 : EPIPE);
    for (pollfd ready{socket_.get(), POLLIN, 0}; poll(&ready, 1, 20) <= 0;) throw_if(stop);
    auto reply = wire::receive_reply(socket_.get());
    check(reply ? 0 : EPIPE);
    if (const int code = reply->ending.start_error) {
      throw SystemError(msg::cannot_start(shown(launch.command.front()), describe_errno(code)));
    }
    Outcome outcome{reply->ending, start_of(output_, launch.limits.output_bytes),
                    std::move(reply->errors), start_of(data_, launch.limits.data_bytes)};
    if (!launch.output_file.empty() && (outcome.output.empty() || launch.prefers_output_file)) {
      if (const Descriptor file = written_file(launch.folder, launch.output_file))
        outcome.output = start_of(file, launch.limits.output_bytes);
    }
    return outcome;
  }

 private:
  void spawn(const Descriptor& its_socket) {
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    for (const int stream : {0, 1, 2}) {
      posix_spawn_file_actions_addopen(&actions, stream, "/dev/null", O_RDWR, 0);
    }
    posix_spawn_file_actions_adddup2(&actions, its_socket.get(), wire::socket_fd);
    posix_spawn_file_actions_adddup2(&actions, input_.get(), wire::input_fd);
    posix_spawn_file_actions_adddup2(&actions, output_.get(), wire::output_fd);
    posix_spawn_file_actions_adddup2(&actions, data_.get(), wire::data_fd);
    // In a session of its own it has no terminal, and Ctrl-C reaches only puri.
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    sigset_t all;
    sigfillset(&all);
    posix_spawnattr_setsigdefault(&attributes, &all);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSID | POSIX_SPAWN_SETSIGDEF);
    const std::vector<std::string> command{wire::supervisor_name, scratch_.path()};
    const int code = posix_spawn(&supervisor_, own_program, &actions, &attributes,
                                 c_strings(command).data(), environ);
    posix_spawn_file_actions_destroy(&actions);
    posix_spawnattr_destroy(&attributes);
    check(code);
  }

  TemporaryFolder scratch_;
  Descriptor input_;
  Descriptor output_;
  Descriptor data_;
  Descriptor socket_;
  pid_t supervisor_ = 0;
};

std::mutex idle_mutex;
std::vector<std::unique_ptr<Connection>> idle_connections;

std::unique_ptr<Connection> take_connection() {
  const std::lock_guard lock(idle_mutex);
  if (idle_connections.empty()) return std::make_unique<Connection>();
  auto connection = std::move(idle_connections.back());
  idle_connections.pop_back();
  return connection;
}

}  // namespace

bool was_killed(const Ending& ending) {
  return ending.signal == SIGKILL && ending.exceeded == Exceeded::nothing;
}

bool has_sandbox() { return landlock_version() > 0 && has_seccomp(); }

Outcome run_process(const Launch& launch, std::string_view input, const Stop& stop,
                    const ScratchFiles& files) {
  throw_if(stop);
  // If anything throws, the connection is dropped, and that ends the program.
  auto connection = take_connection();
  Launch watched = launch;
  if (launch.forks == Forks::refused) watched.forks = Forks::fatal;
  Outcome outcome = connection->run(watched, input, stop, files);
  if (launch.forks == Forks::refused && outcome.signal == SIGSYS) {
    outcome = connection->run(launch, input, stop, files);
    outcome.tried_to_fork = true;
  }
  // Starting a program costs something too. One that only waited has used up its time all the same.
  const bool waited = outcome.exceeded == Exceeded::wall;
  add_work_time(std::chrono::milliseconds(1 + (waited ? launch.limits.wall_ms : outcome.cpu_ms)));
  const std::lock_guard lock(idle_mutex);
  idle_connections.push_back(std::move(connection));
  return outcome;
}

}  // namespace puri
