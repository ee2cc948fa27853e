#include "system/watch.hpp"

#include <poll.h>
#include <sys/inotify.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <atomic>
#include <thread>

#include "system/digest.hpp"
#include "system/environment.hpp"

namespace puri {
namespace {

using namespace std::chrono_literals;
using Paths = std::vector<fs::path>;

constexpr int polling_ms = 250;
constexpr std::size_t most_files_read = 4;

std::string state_of(const Paths& files) {
  std::string state;
  for (const fs::path& file : files) {
    struct stat status {};
    if (stat(file.c_str(), &status) != 0) continue;
    state += file.string();
    for (const long number : {static_cast<long>(status.st_ino), status.st_size,
                              status.st_mtim.tv_sec, status.st_mtim.tv_nsec}) {
      state += " " + std::to_string(number);
    }
    // Some file systems keep times only to the second or two.
    if (files.size() <= most_files_read && S_ISREG(status.st_mode) && status.st_size < 1 << 20)
      state += try_read(file).value_or("");
  }
  return digest({state});
}

// A folder that cannot be listed for the moment has no files; the round will say why.
Paths listed(const std::function<Paths()>& files) {
  try {
    return files();
  } catch (const std::runtime_error&) {
    return {};
  }
}

// Counts the saves until it is told to end. A save counts once the files have been still for a
// moment, since an editor may write in several steps.
void count_saves(const std::stop_token& ending, const std::function<Paths()>& files,
                 std::string seen, std::atomic<unsigned>& saves) {
  const Descriptor events(
      environment("PURI_WATCH") == "poll" ? -1 : inotify_init1(IN_CLOEXEC | IN_NONBLOCK));
  while (!ending.stop_requested()) {
    const Paths paths = listed(files);
    for (const fs::path& path : paths) {
      const fs::path folder = path.has_parent_path() ? path.parent_path() : ".";
      inotify_add_watch(events.get(), folder.c_str(), IN_CLOSE_WRITE | IN_MOVED_TO);
    }
    std::string now = state_of(paths);
    if (now == seen) {
      pollfd waiting{events.get(), POLLIN, 0};
      poll(&waiting, 1, polling_ms);
      for (std::array<char, 4096> drained; read(events.get(), drained.data(), drained.size()) > 0;)
        continue;
      continue;
    }
    std::this_thread::sleep_for(now == state_of({}) ? 500ms : 30ms);
    if (now != state_of(listed(files))) continue;
    seen = std::move(now);
    ++saves;
  }
}

}  // namespace

void watch(const std::function<Paths()>& files, const Stop& stop,
           const std::function<void(const Stop&)>& round) {
  std::atomic<unsigned> saves = 0;
  const std::jthread counter(count_saves, std::cref(files), state_of(files()), std::ref(saves));
  while (!stop()) {
    const Stop outdated = [&, started_at = saves.load()] { return saves != started_at || stop(); };
    try {
      round(outdated);
    } catch (const Stopped&) {
      continue;
    }
    while (!outdated()) std::this_thread::sleep_for(20ms);
  }
}

}  // namespace puri
