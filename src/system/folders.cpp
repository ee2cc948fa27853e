#include "system/folders.hpp"

#include <unistd.h>

#include <algorithm>
#include <cstdlib>

#include "base/error.hpp"
#include "system/environment.hpp"
#include "system/texts.hpp"

namespace puri {
fs::path temporary_root() {
  const fs::path chosen = environment("TMPDIR");
  return chosen.is_absolute() && access(chosen.c_str(), W_OK) == 0 ? chosen : "/tmp";
}

std::vector<fs::path> entries_of(const fs::path& folder) {
  std::vector<fs::path> entries;
  std::error_code error;
  for (fs::directory_iterator entry(folder, error), end; !error && entry != end;
       entry.increment(error)) {
    entries.push_back(entry->path());
  }
  std::ranges::sort(entries);
  return entries;
}

fs::path existing_folder(const fs::path& folder) {
  std::error_code ignored;
  if (!fs::is_directory(folder, ignored)) throw UsageError(msg::not_a_folder(shown(folder)));
  return fs::canonical(folder);
}

void remove_tree(const fs::path& path) {
  std::error_code ignored;
  if (fs::is_directory(fs::symlink_status(path, ignored))) {
    fs::permissions(path, fs::perms::owner_all, ignored);
    empty_folder(path);
  }
  fs::remove(path, ignored);
}

void empty_folder(const fs::path& folder) {
  for (const fs::path& entry : entries_of(folder)) remove_tree(entry);
}

TemporaryFolder::TemporaryFolder() : TemporaryFolder(temporary_root()) {}

TemporaryFolder::TemporaryFolder(const fs::path& parent) {
  std::string pattern = parent / "puri-XXXXXX";
  if (mkdtemp(pattern.data()) == nullptr) {
    const int code = errno;
    throw SystemError(msg::cannot_write(shown(parent), describe_errno(code)));
  }
  path_ = pattern;
}

bool is_plain_relative(const fs::path& name) {
  return name.is_relative() && name.has_filename() && name.filename() != "." &&
         name.string().size() < 200 && std::count(name.begin(), name.end(), "..") == 0;
}

bool is_within(const fs::path& path, const fs::path& folder) {
  return (path / "").native().starts_with((folder / "").native());
}

}  // namespace puri
