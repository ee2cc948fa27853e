#pragma once

#include <cstdint>
#include <string>

#include "system/files.hpp"

// What a supervisor keeps of the pipes that a program writes to. Each
// `drain` reads one piece: it returns false at the end of the stream, or when nothing is ready.
namespace puri {

/// A pipe whose end to read never blocks.
std::pair<Descriptor, Descriptor> pipe_to_drain();

/// Keeps the start and the end of stderr. Tracebacks have their news at one or the other.
struct ErrorStream {
  int fd;
  std::string text;

  bool drain();
};

/// Copies the start of the data channel to its memory file, so that the supervisor stays small.
struct DataStream {
  /// -1 if the program has no channel.
  int fd = -1;
  std::int64_t room = 0;
  bool cut = false;
  /// The last piece was a small one.
  bool trickles = false;

  bool drain();
};

}  // namespace puri
