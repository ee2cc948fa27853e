#include "sandbox/guest.hpp"

#include <dlfcn.h>
#include <sys/time.h>
#include <unistd.h>

#include <array>
#include <csignal>

#include "system/files.hpp"

namespace puri {
namespace {

int reserved_output = STDOUT_FILENO;

}  // namespace

void* load_symbol(const char* library, const char* name) {
  void* loaded = dlopen(library, RTLD_LAZY);
  return loaded != nullptr ? dlsym(loaded, name) : nullptr;
}

void reserve_output() {
  reserved_output = dup(STDOUT_FILENO);
  dup2(STDERR_FILENO, STDOUT_FILENO);
}

void reply_and_exit(std::string_view reply) {
  write_all(reserved_output, reply);
  _exit(0);
}

void watch_guest(void (*on_crash)(int), void (*on_tick)(int), int tick_ms) {
  static std::array<char, 1 << 16> spare_stack;
  const stack_t stack{.ss_sp = spare_stack.data(), .ss_size = spare_stack.size()};
  sigaltstack(&stack, nullptr);
  struct sigaction action {};
  action.sa_flags = SA_ONSTACK | SA_RESETHAND;
  action.sa_handler = on_crash;
  for (const int signal : {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT})
    sigaction(signal, &action, nullptr);
  action.sa_flags = SA_ONSTACK | SA_RESTART;
  action.sa_handler = on_tick;
  sigaction(SIGPROF, &action, nullptr);
  const timeval tick{.tv_usec = 1000L * tick_ms};
  const itimerval ticking{tick, tick};
  setitimer(ITIMER_PROF, &ticking, nullptr);
}

void stop_ticking() {
  const itimerval none{};
  setitimer(ITIMER_PROF, &none, nullptr);
}

}  // namespace puri
