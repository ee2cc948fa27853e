#pragma once

#include <optional>
#include <string>

#include "sandbox/process.hpp"

// What passes between puri and a supervisor. Both are the same binary, so values go as raw bytes.
namespace puri::wire {

/// The descriptors that a supervisor starts with: a socket, and memory files for stdin, stdout and
/// the data channel.
inline constexpr int socket_fd = 3;
inline constexpr int input_fd = 4;
inline constexpr int output_fd = 5;
inline constexpr int data_fd = 6;

inline constexpr const char* supervisor_name = "puri-supervisor";

struct Reply {
  Ending ending;
  std::string errors;
};

/// Each returns false, or nothing, if the other side has gone.
bool send(int socket, const Launch& launch);
bool send(int socket, const Reply& reply);
std::optional<Launch> receive_launch(int socket);
std::optional<Reply> receive_reply(int socket);

}  // namespace puri::wire
