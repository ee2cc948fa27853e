#include "process/wire.hpp"

#include <sys/socket.h>

#include <cerrno>
#include <type_traits>

#include "system/files.hpp"
#include "system/packing.hpp"

namespace puri::wire {
namespace {

template <class Message>
void each_field(Message& message, auto& visit) {
  if constexpr (std::is_same_v<std::remove_const_t<Message>, Launch>) {
    visit(message.command, message.arguments, message.environment, message.readable, message.folder,
          message.writable, message.errors_as_output, message.forks, message.limits);
  } else {
    visit(message.ending, message.errors);
  }
}

bool send_message(int socket, const auto& message) {
  Packer body;
  each_field(message, body);
  return write_all(socket, packed(body.bytes)) == 0;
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
  Message message;
  Unpacker unpacker{bytes};
  each_field(message, unpacker);
  return message;
}

}  // namespace

bool send(int socket, const Launch& launch) { return send_message(socket, launch); }
bool send(int socket, const Reply& reply) { return send_message(socket, reply); }
std::optional<Launch> receive_launch(int socket) { return receive_message<Launch>(socket); }
std::optional<Reply> receive_reply(int socket) { return receive_message<Reply>(socket); }

}  // namespace puri::wire
