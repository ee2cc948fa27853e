#include "sandbox/wire.hpp"

#include <sys/socket.h>

#include <cerrno>

#include "system/files.hpp"
#include "system/packing.hpp"

namespace puri {

// All but the output file, which puri reads for itself.
void each_field(Is<Launch> auto& launch, auto& visit) {
  visit(launch.command, launch.arguments, launch.environment, launch.readable, launch.folder,
        launch.writable, launch.errors_as_output, launch.forks, launch.cases_per_server,
        launch.limits);
}

}  // namespace puri

namespace puri::wire {

void each_field(Is<Reply> auto& reply, auto& visit) { visit(reply.ending, reply.errors); }

namespace {

bool send_message(int socket, const auto& message) {
  // Packing the bytes again puts their size before them.
  return write_all(socket, packed(packed(message))) == 0;
}

bool receive_bytes(int socket, void* to, std::size_t count) {
  for (std::size_t done = 0; done < count;) {
    const ssize_t got = recv(socket, static_cast<char*>(to) + done, count - done, 0);
    if (got == 0 || (got < 0 && errno != EINTR)) return false;
    done += std::max<ssize_t>(got, 0);
  }
  return true;
}

template <class Message>
std::optional<Message> receive_message(int socket) {
  std::size_t size = 0;
  if (!receive_bytes(socket, &size, sizeof size)) return std::nullopt;
  std::string bytes(size, '\0');
  if (!receive_bytes(socket, bytes.data(), size)) return std::nullopt;
  return unpacked<Message>(bytes);
}

}  // namespace

bool send(int socket, const Launch& launch) { return send_message(socket, launch); }
bool send(int socket, const Reply& reply) { return send_message(socket, reply); }
std::optional<Launch> receive_launch(int socket) { return receive_message<Launch>(socket); }
std::optional<Reply> receive_reply(int socket) { return receive_message<Reply>(socket); }

}  // namespace puri::wire
