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
  for (const int signal : {SIGINT, SIGTERM}) sigaction(signal, &action, nullptr);
  // Under nohup it stays ignored.
  if (std::signal(SIGHUP, SIG_IGN) != SIG_IGN) sigaction(SIGHUP, &action, nullptr);
  return was_interrupted;
}

}  // namespace puri
