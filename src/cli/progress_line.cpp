#include "cli/progress_line.hpp"

#include "system/environment.hpp"
#include "system/standard_streams.hpp"
#include "views/wording.hpp"

namespace puri {

void ProgressLine::show(const Progress& progress) {
  using namespace std::chrono_literals;
  static const bool live = is_terminal(Stream::errors) && environment("TERM") != "dumb";
  const std::lock_guard lock(mutex_);
  // A new kind of work is shown at once, since nothing more may come for seconds. A count can wait.
  const bool is_news = live && on_screen_ != progress.phase;
  if (!is_news && Clock::now() - shown_at_ < (live ? 80ms : 3000ms)) return;
  shown_at_ = Clock::now();
  if (live) on_screen_ = progress.phase;
  const Terminal terminal = console_.err();
  const std::string line = progress_words(progress).in(terminal.locale);
  Console::print_aside(live ? "\r\x1B[K" + std::string(first_columns(line, terminal.width - 1))
                            : line + "\n");
}

void ProgressLine::note(const Notice& notice) {
  const std::lock_guard lock(mutex_);
  clear();
  console_.note(notice.text, notice.place.empty() ? "puri" : notice.place);
}

void ProgressLine::clear() {
  const std::lock_guard lock(mutex_);
  if (std::exchange(on_screen_, std::nullopt)) Console::print_aside("\r\x1B[K");
  shown_at_ = Clock::now();
}

}  // namespace puri
