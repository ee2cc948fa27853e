#include "system/cache.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <thread>

#include "base/error.hpp"
#include "system/environment.hpp"
#include "system/texts.hpp"

// An entry is entries/KEY/, with its files in files/ and a seal that lists them. Users of an entry
// hold a shared lock on that folder; whoever makes or removes it holds an exclusive one. An
// open-ended entry has no seal.
namespace puri {
namespace {

struct Listing {
  std::string text;
  std::uintmax_t bytes = 0;
};

void list_files(const fs::path& folder, Listing& listing) {
  for (const fs::path& path : entries_of(folder)) {
    struct stat status {};
    if (lstat(path.c_str(), &status) != 0) continue;
    if (S_ISDIR(status.st_mode)) {
      list_files(path, listing);
      continue;
    }
    listing.bytes += on_disk(status.st_size);
    listing.text += path.filename().string();
    for (const long number :
         {status.st_size, status.st_mtim.tv_sec, status.st_mtim.tv_nsec, long{status.st_mode}}) {
      listing.text += " " + std::to_string(number);
    }
    listing.text += "\n";
  }
}

Listing listing_of(const fs::path& entry) {
  Listing listing{"sealed\n", 16384};
  list_files(entry / "files", listing);
  return listing;
}

bool is_whole(const fs::path& entry) { return try_read(entry / "seal") == listing_of(entry).text; }

// The entry's folder with a lock on it, or nothing if someone else is in the way.
Descriptor try_lock(const fs::path& entry, int kind) {
  Descriptor folder(open(entry.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC));
  struct stat held {};
  struct stat named {};
  const bool locked = folder && flock(folder.get(), kind | LOCK_NB) == 0 &&
                      fstat(folder.get(), &held) == 0 && stat(entry.c_str(), &named) == 0 &&
                      held.st_ino == named.st_ino;
  return locked ? std::move(folder) : Descriptor();
}

// Makes sure of a folder that can be used, replacing whatever else has its name.
bool make_folder(const fs::path& path) {
  std::error_code error;
  // Unlike fs::remove, this spares a folder that someone else has made meanwhile.
  if (!fs::is_directory(path, error)) unlink(path.c_str());
  fs::create_directories(path, error);
  return access(path.c_str(), R_OK | W_OK | X_OK) == 0;
}

void require_folder(const fs::path& path) {
  // Whoever trims the cache, or fails to fill an entry, may remove it just as it is made.
  for (int tries = 0; tries < 3; ++tries) {
    if (make_folder(path)) return;
  }
  const int code = errno == ENOENT ? ENOSPC : errno;
  throw SystemError(msg::cannot_write(shown(path), describe_errno(code)));
}

// Not the same for all, or two that get in each other's way would do so again.
void wait_a_little() { std::this_thread::sleep_for(std::chrono::milliseconds(5 + gettid() % 16)); }

CacheEntry in_use(const fs::path& entry, Descriptor lock) {
  futimens(lock.get(), nullptr);  // marks it as recently used
  return {entry / "files", std::make_shared<Descriptor>(std::move(lock))};
}

}  // namespace

std::uintmax_t on_disk(std::uintmax_t bytes) { return (bytes / 4096 + 1) * 4096; }

std::uintmax_t bytes_under(const fs::path& folder) {
  Listing listing;
  list_files(folder, listing);
  return listing.bytes;
}

Cache::Cache(std::uintmax_t most_bytes) : most_bytes_(most_bytes) {
  if (const auto folder = cache_folder(); folder && make_folder(*folder / "entries")) {
    root_ = *folder;
  } else {
    fallback_ = std::make_unique<TemporaryFolder>();
    root_ = fallback_->path();
  }
}

CacheEntry Cache::obtain(const std::string& key, const Stop& stop,
                         const std::function<void(const fs::path&)>& fill) const {
  const fs::path entry = root_ / "entries" / key;
  for (bool made = false;; throw_if(stop)) {
    require_folder(entry);
    if (auto found = find(key)) {
      if (made) trim();
      return std::move(*found);
    }
    const Descriptor lock = try_lock(entry, LOCK_EX);
    if (!lock) {
      wait_a_little();
    } else if (!is_whole(entry)) {
      empty_folder(entry);
      try {
        make_folder(entry / "files");
        fill(entry / "files");
        write_file(entry / "seal", listing_of(entry).text);
      } catch (...) {
        remove_tree(entry);
        throw;
      }
      made = true;
    }
  }
}

std::optional<CacheEntry> Cache::find(const std::string& key) const {
  const fs::path entry = root_ / "entries" / key;
  Descriptor lock = try_lock(entry, LOCK_SH);
  if (!lock || !is_whole(entry)) return std::nullopt;
  return in_use(entry, std::move(lock));
}

CacheEntry Cache::open_ended(const std::string& key, const Stop& stop) const {
  const fs::path entry = root_ / "entries" / key;
  for (;; wait_a_little()) {
    throw_if(stop);
    require_folder(entry);
    if (Descriptor lock = try_lock(entry, LOCK_SH)) {
      require_folder(entry / "files");
      CacheEntry opened = in_use(entry, std::move(lock));
      trim();
      return opened;
    }
  }
}

void Cache::trim() const {
  // Adding up the sizes takes a while in a large cache, so it is done at most once a minute.
  const fs::path stamp = root_ / "trimmed";
  std::error_code error;
  const auto age = fs::file_time_type::clock::now() - fs::last_write_time(stamp, error);
  const auto entries = entries_of(root_ / "entries");
  if (!error && entries.size() > 50 && std::chrono::abs(age) < std::chrono::minutes(1)) return;
  write_file(stamp, "");

  std::vector<std::pair<fs::file_time_type, fs::path>> by_age;
  by_age.reserve(entries.size());
  for (const fs::path& entry : entries)
    by_age.emplace_back(fs::last_write_time(entry, error), entry);
  std::ranges::sort(by_age, std::greater());
  std::uintmax_t bytes = 0;
  for (const auto& [time, entry] : by_age) {
    bytes += listing_of(entry).bytes;
    if (bytes <= most_bytes_) continue;
    if (const Descriptor lock = try_lock(entry, LOCK_EX)) remove_tree(entry);
  }
}

}  // namespace puri
