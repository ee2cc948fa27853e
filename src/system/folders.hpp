#pragma once

#include <vector>

#include "base/run_context.hpp"
#include "system/files.hpp"

namespace puri {

/// What a folder holds, in order of name; nothing if it cannot be read.
std::vector<fs::path> entries_of(const fs::path& folder);

/// The real path of a folder that the user named, or else a UsageError.
fs::path existing_folder(const fs::path& folder);

bool can_list(const fs::path& folder);

/// Waits until no other process has the folder, and keeps it for as long as the result lives.
Descriptor lock_folder(const fs::path& folder, const Stop& stop = never);

/// Gives each the name of the other, in one step. Throws SystemError.
void exchange_folders(const fs::path& first, const fs::path& second);

/// Removes all that it can, folders without permissions too. It follows no link.
void remove_tree(const fs::path& path);
/// The same for all that is in a folder.
void empty_folder(const fs::path& folder);

/// The system's folder for temporary files.
fs::path temporary_root();

/// A new folder that only this user can enter, removed with its owner.
class TemporaryFolder {
 public:
  /// In the system's folder for them.
  TemporaryFolder();
  explicit TemporaryFolder(const fs::path& parent);
  TemporaryFolder(const TemporaryFolder&) = delete;
  TemporaryFolder& operator=(const TemporaryFolder&) = delete;
  ~TemporaryFolder() { remove_tree(path_); }

  [[nodiscard]] const fs::path& path() const { return path_; }

 private:
  fs::path path_;
};

/// Whether a name, put after a folder, stays within it.
bool is_plain_relative(const fs::path& name);

/// Whether `path` is `folder` or lies below it. Both must be absolute and free of links.
bool is_within(const fs::path& path, const fs::path& folder);

}  // namespace puri
