#include "system/digest.hpp"

#define XXH_STATIC_LINKING_ONLY
#include <fcntl.h>
#include <unistd.h>
#include <xxhash.h>

#include <array>
#include <cinttypes>
#include <cstdio>

namespace puri {

std::string digest(const std::vector<std::string_view>& parts) {
  XXH3_state_t state{};
  XXH3_128bits_reset(&state);
  for (const std::string_view part : parts) {
    const std::string size = std::to_string(part.size()) + ":";
    XXH3_128bits_update(&state, size.data(), size.size());
    XXH3_128bits_update(&state, part.data(), part.size());
  }
  const XXH128_hash_t hash = XXH3_128bits_digest(&state);
  std::array<char, digest_length + 1> digits{};
  std::snprintf(digits.data(), digits.size(), "%016" PRIx64 "%016" PRIx64, hash.high64, hash.low64);
  return digits.data();
}

std::string digest_of_file(const fs::path& file, std::size_t most_bytes) {
  const Descriptor opened(open(file.c_str(), O_RDONLY | O_NONBLOCK | O_NOCTTY | O_CLOEXEC));
  std::string so_far;
  std::array<char, 65536> chunk;
  for (std::size_t done = 0; done < most_bytes; done += chunk.size()) {
    const ssize_t count = pread(opened.get(), chunk.data(), chunk.size(), static_cast<off_t>(done));
    if (count <= 0) break;
    so_far = digest({so_far, {chunk.data(), static_cast<std::size_t>(count)}});
  }
  return so_far;
}

const std::string& digest_of_puri() {
  static const std::string own = digest_of_file("/proc/self/exe", SIZE_MAX);
  return own;
}

}  // namespace puri
