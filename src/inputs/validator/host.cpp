// The process in which a validator runs backwards. It reads a plan and prints a transcript.
#include <dlfcn.h>
#include <sys/time.h>
#include <unistd.h>

#include <array>
#include <csignal>

#include "inputs/validator/bytes.hpp"
#include "inputs/validator/reversed.hpp"
#include "inputs/validator/scribe.hpp"

namespace puri::inputs {
namespace {

Scribe* running_scribe = nullptr;
int transcript_fd = STDOUT_FILENO;

[[noreturn]] void print_transcript(End end) {
  const itimerval none{};
  setitimer(ITIMER_PROF, &none, nullptr);
  if (Scribe* scribe = std::exchange(running_scribe, nullptr))
    write_all(transcript_fd, packed(scribe->finish(end)));
  _exit(0);
}

constexpr int tick_ms = 25;
int ticks_left = 0;

// Past a failed check, a validator that has stopped reading for long is most likely stuck.
void on_tick(int /*signal*/) {
  constexpr std::int64_t bytes_checked_in_a_tick = 50'000;
  static std::int64_t last_bytes = -1;
  static std::int64_t idle_ticks = 0;
  const Transcript& so_far = running_scribe->so_far();
  idle_ticks = std::exchange(last_bytes, so_far.bytes) == so_far.bytes ? idle_ticks + 1 : 0;
  if (!so_far.failures.empty() && idle_ticks > so_far.bytes / bytes_checked_in_a_tick)
    print_transcript(End::crashed);
  if (--ticks_left == 0) print_transcript(End::out_of_time);
}

// A validator that goes on past a failed check may well crash or never end. What it has read by
// then still shows what to mend. Printing it is not safe in a handler, but at worst it is lost.
void print_whatever_happens(const Plan& plan) {
  static std::array<char, 1 << 16> spare_stack;
  const stack_t stack{.ss_sp = spare_stack.data(), .ss_size = spare_stack.size()};
  sigaltstack(&stack, nullptr);
  struct sigaction action {};
  action.sa_flags = SA_ONSTACK | SA_RESETHAND;
  action.sa_handler = [](int /*signal*/) { print_transcript(End::crashed); };
  for (const int signal : {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT})
    sigaction(signal, &action, nullptr);

  action.sa_flags = SA_ONSTACK | SA_RESTART;
  action.sa_handler = on_tick;
  sigaction(SIGPROF, &action, nullptr);
  ticks_left = (plan.most_bytes < largest_made ? 1000 : 8000) / tick_ms;
  const timeval tick{.tv_usec = 1000L * tick_ms};
  const itimerval ticking{tick, tick};
  setitimer(ITIMER_PROF, &ticking, nullptr);
}

}  // namespace

void serve_if_reversing(int argc, char** argv) {
  if (argc != 3 || std::string_view(argv[0]) != own_program ||
      std::string_view(argv[1]) != reversing_flag)
    return;
  const auto plan = unpacked<Plan>(read_file("-", SIZE_MAX / 2));
  // Whatever the validator prints must not get into the transcript.
  transcript_fd = dup(STDOUT_FILENO);
  dup2(STDERR_FILENO, STDOUT_FILENO);
  void* library = dlopen(argv[2], RTLD_LAZY);
  if (!plan || library == nullptr) _exit(1);
  auto* reads = static_cast<Reads**>(dlsym(library, "puri_reads"));
  auto* validate = reinterpret_cast<int (*)(int, char**)>(dlsym(library, "main"));
  if (reads == nullptr || validate == nullptr) _exit(1);

  Scribe scribe(*plan, print_transcript);
  *reads = running_scribe = &scribe;
  print_whatever_happens(*plan);
  std::array<char*, 2> arguments{argv[2]};
  print_transcript(validate(1, arguments.data()) == 0 ? End::complete : End::crashed);
}

}  // namespace puri::inputs
