#pragma once

#include <mutex>
#include <optional>
#include <string>

#include "system/files.hpp"

namespace puri {

/// Texts that are kept in a temporary file and not in memory. The file has no name, so it goes
/// however the process ends. It may be used from several threads.
class Spool {
 public:
  struct Place {
    std::size_t offset = 0;
    std::size_t size = 0;
  };

  explicit Spool(std::size_t most_bytes) : most_bytes_(most_bytes) {}

  /// Nothing if there is no room.
  std::optional<Place> put(std::string_view text);
  /// Throws SystemError.
  [[nodiscard]] std::string get(Place place) const;

 private:
  std::size_t most_bytes_;
  mutable std::mutex mutex_;
  Descriptor file_;
  std::size_t size_ = 0;
};

}  // namespace puri
