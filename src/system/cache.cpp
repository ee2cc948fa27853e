#include "system/cache.hpp"

#define XXH_INLINE_ALL
#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>
#include <xxhash.h>

#include <algorithm>
#include <array>
#include <cinttypes>
#include <thread>

#include "base/error.hpp"
#include "system/environment.hpp"
#include "system/texts.hpp"

// An entry is entries/KEY/, with its files in files/ and a seal that lists them. Users of an entry
// hold a shared lock on that folder; whoever makes or removes it holds an exclusive one.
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
    listing.bytes += status.st_size;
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
  if (!fs::is_directory(path, error)) fs::remove(path, error);
  fs::create_directories(path, error);
  return access(path.c_str(), R_OK | W_OK | X_OK) == 0;
}

}  // namespace

std::string digest(const std::vector<std::string_view>& parts) {
  std::string all;
  for (const std::string_view part : parts)
    all.append(std::to_string(part.size()) + ":").append(part);
  const XXH128_hash_t hash = XXH3_128bits(all.data(), all.size());
  std::array<char, 33> digits{};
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
    if (!make_folder(entry)) {
      const int code = errno == ENOENT ? ENOSPC : errno;
      throw SystemError(msg::cannot_write(shown(entry), describe_errno(code)));
    }
    if (Descriptor lock = try_lock(entry, LOCK_SH); lock && is_whole(entry)) {
      futimens(lock.get(), nullptr);  // marks it as recently used
      if (made) trim();
      return {entry / "files", std::make_shared<Descriptor>(std::move(lock))};
    }
    const Descriptor lock = try_lock(entry, LOCK_EX);
    if (!lock) {
      std::this_thread::sleep_for(std::chrono::milliseconds(5 + gettid() % 16));
    } else if (!is_whole(entry)) {
      for (const fs::path& remnant : entries_of(entry)) remove_tree(remnant);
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
