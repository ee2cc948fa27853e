#include "sandbox/server.hpp"

#include <fcntl.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>

#include "sandbox/streams.hpp"

namespace puri {
namespace {

std::string hexadecimal(const SyscallFilter& filter) {
  std::string digits;
  for (const std::byte byte : std::as_bytes(std::span(filter))) {
    for (const unsigned shift : {4, 0})
      digits += "0123456789abcdef"[std::to_integer<unsigned>(byte >> shift) % 16];
  }
  return digits;
}

template <std::size_t count>
std::optional<std::array<std::int64_t, count>> receive(int socket) {
  std::array<std::int64_t, count> numbers{};
  if (recv(socket, numbers.data(), sizeof numbers, MSG_WAITALL) != sizeof numbers)
    return std::nullopt;
  return numbers;
}

}  // namespace

Server::Server(Spawner& spawner, const Launch& launch, int input, int output) : launch_(launch) {
  auto [socket, its_socket] = make_socket_pair();
  socket_ = std::move(socket);
  const timeval patience{.tv_sec = 5};
  setsockopt(socket_.get(), SOL_SOCKET, SO_RCVTIMEO, &patience, sizeof patience);
  auto [errors, errors_end] = pipe_to_drain();
  errors_ = std::move(errors);
  errors_end_ = std::move(errors_end);

  Launch server = launch;
  server.arguments.clear();
  if (launch.forks == Forks::by_server) {
    static const std::string filter = hexadecimal(served_filter());
    server.environment.push_back("PURI_FILTER=" + filter);
  } else {
    server.limits.cpu_ms *= launch.cases_per_server;
  }
  // Cases differ a little in how much output they allow.
  server.limits.output_bytes = launch_.limits.output_bytes *= 2;
  process_ = spawner.start(server, {input, output, errors_end_.get(), its_socket.get()});
}

Server::~Server() {
  kill(-process_, SIGKILL);
  while (waitpid(-process_, nullptr, 0) > 0) continue;
}

bool Server::can_serve(const Launch& launch) const {
  return children_ < launch_.cases_per_server && runs_the_program_of(launch) &&
         launch.environment == launch_.environment &&
         launch.limits.memory_kb == launch_.limits.memory_kb &&
         launch.limits.output_bytes <= launch_.limits.output_bytes &&
         launch.limits.cpu_ms <= launch_.limits.cpu_ms;
}

bool Server::start_child(const std::vector<std::string>& arguments) {
  ++children_;
  fcntl(errors_end_.get(), F_SETFL, 0);  // whatever the last child made of it
  std::string request = "+";
  for (const std::string& argument : arguments) request += '\0' + argument;
  const auto reply =
      write_all(socket_.get(), request) == 0 ? receive<1>(socket_.get()) : std::nullopt;
  if (!reply) return false;
  child_ = static_cast<pid_t>(reply->front());
  if (child_ == 0) before_ = usage_of(process_);
  return true;
}

Usage Server::usage() const {
  if (child_ != 0) return usage_of(child_);
  Usage usage = usage_of(process_);
  usage.cpu_ms -= before_.cpu_ms;
  usage.queued_ms -= before_.queued_ms;
  return usage;
}

std::optional<Ending> Server::child_ending() {
  const auto reply = receive<3>(socket_.get());
  if (!reply) return std::nullopt;
  const auto [status, cpu_ms, memory_kb] = *reply;
  const Usage used = child_ == 0 ? usage() : Usage{.cpu_ms = cpu_ms, .memory_kb = memory_kb};
  return ending_of(static_cast<int>(status), used.cpu_ms, used.memory_kb);
}

}  // namespace puri
