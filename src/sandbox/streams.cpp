#include "sandbox/streams.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <algorithm>
#include <array>

#include "sandbox/wire.hpp"

namespace puri {

std::pair<Descriptor, Descriptor> pipe_to_drain() {
  auto ends = make_pipe();
  fcntl(ends.first.get(), F_SETFL, O_NONBLOCK);
  return ends;
}

bool ErrorStream::drain() {
  constexpr std::size_t kept = 8192;
  std::array<char, 16384> chunk;
  const ssize_t count = read(fd, chunk.data(), chunk.size());
  if (count <= 0) return false;
  text.append(chunk.data(), count);
  if (text.size() > 2 * kept) text.replace(kept, text.size() - 2 * kept, "\n…\n");
  return true;
}

bool DataStream::drain() {
  std::array<char, 65536> chunk;
  const ssize_t count = read(fd, chunk.data(), chunk.size());
  if (count <= 0) return false;
  trickles = static_cast<std::size_t>(count) < chunk.size() / 16;
  const std::int64_t taken = std::min<std::int64_t>(count, room);
  const bool lost = write_all(wire::data_fd, {chunk.data(), static_cast<std::size_t>(taken)}) != 0;
  room = lost ? 0 : room - taken;
  cut = cut || lost || taken < count;
  return true;
}

}  // namespace puri
