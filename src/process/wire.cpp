#include "process/wire.hpp"

#include <sys/socket.h>

#include <cerrno>
#include <cstring>
#include <type_traits>

#include "system/files.hpp"

namespace puri::wire {
namespace {

template <class Value>
concept Plain = std::is_trivially_copyable_v<Value>;

struct Packer {
  std::string bytes;

  void operator()(const Plain auto& value) {
    bytes.append(reinterpret_cast<const char*>(&value), sizeof value);
  }
  void operator()(const std::string& text) {
    (*this)(text.size());
    bytes += text;
  }
  void operator()(const std::vector<std::string>& list) {
    (*this)(list.size());
    for (const std::string& text : list) (*this)(text);
  }
};

struct Unpacker {
  std::string_view bytes;

  void operator()(Plain auto& value) {
    std::memcpy(&value, bytes.data(), sizeof value);
    bytes.remove_prefix(sizeof value);
  }
  void operator()(std::string& text) {
    const std::size_t size = next_size();
    text = bytes.substr(0, size);
    bytes.remove_prefix(text.size());
  }
  void operator()(std::vector<std::string>& list) {
    list.resize(next_size());
    for (std::string& text : list) (*this)(text);
  }
  std::size_t next_size() {
    std::size_t size = 0;
    (*this)(size);
    return size;
  }
};

template <class Message>
void each_field(Message& message, auto& visit) {
  const auto all = [&](auto&... fields) { (visit(fields), ...); };
  if constexpr (std::is_same_v<std::remove_const_t<Message>, Launch>) {
    all(message.command, message.arguments, message.environment, message.readable, message.folder,
        message.writable, message.forks, message.limits);
  } else {
    all(message.ending, message.errors);
  }
}

bool send_message(int socket, const auto& message) {
  Packer body;
  each_field(message, body);
  Packer framed;
  framed(body.bytes);
  return write_all(socket, framed.bytes) == 0;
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
