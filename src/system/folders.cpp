#include "system/folders.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <algorithm>
#include <cstdlib>
#include <thread>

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

bool can_list(const fs::path& folder) { return access(folder.c_str(), R_OK | X_OK) == 0; }

Descriptor lock_folder(const fs::path& folder, const Stop& stop) {
  write_file(folder / ".lock", "");
  Descriptor lock(open((folder / ".lock").c_str(), O_RDONLY | O_CLOEXEC));
  while (flock(lock.get(), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
    throw_if(stop);
    std::this_thread::sleep_for(std::chrono::milliseconds(20));
  }
  return lock;
}

void exchange_folders(const fs::path& first, const fs::path& second) {
  if (renameat2(AT_FDCWD, first.c_str(), AT_FDCWD, second.c_str(), RENAME_EXCHANGE) != 0)
    throw SystemError(shown(second) + ": " + describe_errno(errno));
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
