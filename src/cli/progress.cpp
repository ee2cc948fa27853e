#include "cli/progress.hpp"

#include <unistd.h>

#include "base/unicode.hpp"
#include "cli/console.hpp"
#include "system/environment.hpp"

namespace puri {

Progress::Progress(const Terminal& terminal)
    : terminal_(terminal), live_(isatty(STDERR_FILENO) != 0 && environment("TERM") != "dumb") {}

void Progress::show(const Text& text) {
  using namespace std::chrono_literals;
  const std::lock_guard lock(mutex_);
  const std::string& line = terminal_.say(text);
  // A new kind of work is shown at once, since nothing more may come for seconds. A count can wait.
  const bool is_news = live_ && line.substr(0, 6) != line_.substr(0, 6);
  if (!is_news && Clock::now() - shown_at_ < (live_ ? 80ms : 3000ms)) return;
  shown_at_ = Clock::now();
  line_ = line;
  Console::print_aside(live_ ? "\r\x1B[K" + std::string(first_columns(line, terminal_.width - 1))
                             : line + "\n");
}

void Progress::clear() {
  const std::lock_guard lock(mutex_);
  if (live_ && !line_.empty()) Console::print_aside("\r\x1B[K");
  line_.clear();
  shown_at_ = Clock::now();
}

}  // namespace puri
