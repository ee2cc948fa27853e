#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>

#include "base/run_context.hpp"
#include "system/digest.hpp"
#include "system/folders.hpp"

namespace puri {

/// The room that a file of this size takes, and that all the files under a folder take.
std::uintmax_t on_disk(std::uintmax_t bytes);
std::uintmax_t bytes_under(const fs::path& folder);

/// A folder in the cache. No process removes it while a copy of this lives.
struct CacheEntry {
  fs::path folder;
  std::shared_ptr<Descriptor> lock;
};

/// Folders of things that are slow to make, such as compiled programs. It is safe under
/// concurrent use, remakes an entry that is damaged or half made, and keeps to a size.
class Cache {
 public:
  /// Under XDG_CACHE_HOME, or in a temporary folder if that cannot be written.
  explicit Cache(std::uintmax_t most_bytes);

  /// The entry for `key`. If there is none, `fill` makes it in an empty folder; if that throws,
  /// nothing is kept.
  CacheEntry obtain(const std::string& key, const Stop& stop,
                    const std::function<void(const fs::path&)>& fill) const;

  /// The entry for `key` if it is finished. This never waits.
  [[nodiscard]] std::optional<CacheEntry> find(const std::string& key) const;
  /// An entry that is never finished: its users add to it, and must themselves notice damage.
  [[nodiscard]] CacheEntry open_ended(const std::string& key, const Stop& stop) const;

  [[nodiscard]] std::uintmax_t most_bytes() const { return most_bytes_; }
  [[nodiscard]] const fs::path& root() const { return root_; }
  /// Whether what is stored outlives this process.
  [[nodiscard]] bool lasting() const { return !fallback_; }

 private:
  void trim() const;

  std::unique_ptr<TemporaryFolder> fallback_;
  fs::path root_;
  std::uintmax_t most_bytes_;
};

}  // namespace puri
