#pragma once

#include <atomic>
#include <optional>
#include <string>

#include "system/cache.hpp"

namespace puri {

/// Named texts in the cache, which arrive one at a time. A text that is damaged or half written
/// counts as absent. It may be used from several threads and processes.
class Shelf {
 public:
  /// Throws SystemError if the cache cannot be written.
  Shelf(const Cache& cache, const std::string& key, const Stop& stop);

  /// A name must do for a file's.
  [[nodiscard]] std::optional<std::string> get(const std::string& name) const;
  /// False if there is no room. One shelf may take a quarter of the cache.
  bool put(const std::string& name, std::string text) const;
  void clear() const;

 private:
  CacheEntry entry_;
  std::uintmax_t most_bytes_;
  mutable std::atomic<std::uintmax_t> bytes_ = 0;
};

}  // namespace puri
