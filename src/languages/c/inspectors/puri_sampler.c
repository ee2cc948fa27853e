// Linked into a C or C++ program. It sends samples of the stack to the data channel, each as a line
// of addresses from the innermost.
#include <errno.h>
#include <execinfo.h>
#include <signal.h>
#include <stdint.h>
#include <sys/syscall.h>
#include <sys/time.h>
#include <unistd.h>

enum { data_channel = 3, interval_us = 8000, most_frames = 64, handler_frames = 2, digits = 16 };

static void send_sample(int signal_number) {
  (void)signal_number;
  const int saved_errno = errno;
  void* frames[most_frames];
  char text[most_frames * (digits + 1) + 1];
  char* end = text;
  const int count = backtrace(frames, most_frames);
  for (int i = handler_frames; i < count; ++i) {
    // A caller's address is that of the instruction after the call, which may be on another line.
    const uint64_t address = (uintptr_t)frames[i] - (i > handler_frames);
    for (int digit = digits - 1; digit >= 0; --digit)
      *end++ = "0123456789abcdef"[(address >> (4 * digit)) & 15];
    *end++ = ' ';
  }
  *end++ = '\n';
  // The program may have a function of its own named `write`.
  syscall(SYS_write, data_channel, text, end - text);
  errno = saved_errno;
}

__attribute__((constructor)) static void start_sampling(void) {
  // The first call allocates, which a signal handler must not.
  void* frame;
  backtrace(&frame, 1);
  signal(SIGPROF, send_sample);
  const struct itimerval timer = {{0, interval_us}, {0, interval_us}};
  setitimer(ITIMER_PROF, &timer, 0);
}
