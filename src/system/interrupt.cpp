#include "system/interrupt.hpp"

#include <atomic>
#include <csignal>

namespace puri {
namespace {

std::atomic<bool> interrupted{false};

}  // namespace

bool was_interrupted() { return interrupted; }

Stop catch_interrupts() {
  struct sigaction action {};
  action.sa_handler = [](int /*signal*/) { interrupted = true; };
  action.sa_flags = static_cast<int>(SA_RESETHAND);
  for (const int signal : {SIGINT, SIGTERM, SIGHUP}) sigaction(signal, &action, nullptr);
  return was_interrupted;
}

}  // namespace puri
