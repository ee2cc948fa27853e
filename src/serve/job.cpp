#include "serve/job.hpp"

#include <atomic>
#include <condition_variable>
#include <thread>

#include "serve/texts.hpp"
#include "views/wording.hpp"

namespace puri::serve {
namespace {

// Each holds one of a browser's six connections, and the page must still be answered.
constexpr int most_jobs = 4;
std::atomic<int> running_jobs = 0;

class Job {
 public:
  Job(const Route& route, Call call) : call_(std::move(call)) {
    call_.tell = [this](const Json& event) { add(event, false); };
    call_.client.notify = [this](const Notice& notice) {
      add({{"notice", call_.say(join({notice.place, notice.text}, ": "))}}, false);
    };
    RunContext& context = call_.client.context;
    context.stop = [this, outer = context.stop] { return is_dropped_ || outer(); };
    context.progress = [this](const Progress& progress) {
      const std::lock_guard lock(mutex_);
      progress_ = progress;
    };
    thread_ = std::jthread([this, answer = route.answer] { run(answer); });
  }
  Job(const Job&) = delete;
  Job& operator=(const Job&) = delete;
  ~Job() { is_dropped_ = true; }

  // With nothing to say it gives an empty line, since only a write shows that the reader has gone.
  std::string next_lines() {
    std::unique_lock lock(mutex_);
    news_.wait_for(lock, std::chrono::milliseconds(100),
                   [&] { return is_over_ || !lines_.empty(); });
    if (is_over_ || !lines_.empty()) return std::exchange(lines_, "");
    auto progress = std::exchange(progress_, std::nullopt);
    return (progress ? dump(event_of(std::move(*progress))) : "") + "\n";
  }

 private:
  [[nodiscard]] Json event_of(Progress progress) const {
    progress.file = fs::path(progress.file).filename();
    // The terminal's words for these phases speak of Ctrl-C.
    if (progress.phase == Phase::shrinking) progress = {Phase::seeking_smaller};
    const Text words = progress.phase == Phase::trying_edits
                           ? msg::trying_changes(grouped(progress.done))
                           : progress_words(progress);
    return {
        {"progress", words.in(call_.locale)}, {"done", progress.done}, {"total", progress.total}};
  }

  void run(Json (*answer)(const Call&)) {
    Json last;
    try {
      if (++running_jobs > most_jobs) throw SystemError(msg::too_many_jobs(most_jobs));
      last["result"] = answer(call_);
    } catch (const std::exception&) {
      last = current_failure(call_).second;
    }
    --running_jobs;
    add(last, true);
  }

  void add(const Json& event, bool is_last) {
    const std::lock_guard lock(mutex_);
    lines_ += dump(event) + "\n";
    is_over_ = is_last;
    news_.notify_one();
  }

  Call call_;
  std::atomic<bool> is_dropped_ = false;
  std::mutex mutex_;
  std::condition_variable news_;
  std::string lines_;
  /// Only the latest is worth sending.
  std::optional<Progress> progress_;
  bool is_over_ = false;
  /// Last, so that it is joined before the rest goes.
  std::jthread thread_;
};

}  // namespace

http::Response start_job(const Route& route, Call call) {
  return {.type = "application/x-ndjson",
          .next_piece = [job = std::make_shared<Job>(route, std::move(call))] {
            return job->next_lines();
          }};
}

}  // namespace puri::serve
