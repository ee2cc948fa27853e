/* Linked into a C or C++ program that has many edits, or that counts the lines it reaches. It makes
 * the attempts that src/repair/mutant_runner.cpp asks for. A program may not fork, so at the end of
 * each attempt it starts itself again. */
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/sendfile.h>
#include <sys/syscall.h>
#include <sys/time.h>
#include <time.h>
#include <unistd.h>

/* The first three are descriptors. */
enum { requests = 10, replies, output, most_lines = 1 << 16, widest_distance = 15 };

unsigned puri_variant;
/* The program counts its lines here itself, and says how many it has. */
long long puri_runs[most_lines];
extern unsigned puri_lines;

static char** command;
static long long started_us, most_us, most_bytes;
static int wants_lines, status;
static unsigned distances[most_lines];

int puri_near(unsigned line, double left, double right) {
  const double distance = left < right ? right - left : left - right;
  /* Larger numbers may only look equal. */
  const int is_equal = distance == 0 && left > -0x1p53 && left < 0x1p53;
  unsigned digits = widest_distance;
  if (distance < 1 << (widest_distance - 1))
    digits = is_equal ? 0 : 32 - __builtin_clz((unsigned)distance | 1);
  if (line < most_lines) distances[line] |= 1U << (2 * digits + (left < right));
  return 1;
}

static long long cpu_us(void) {
  struct timespec now;
  clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &now);
  return now.tv_sec * 1000000LL + now.tv_nsec / 1000;
}

static void set_timers(long long us) {
  const struct itimerval computing = {{0, 0}, {us / 1000000, us % 1000000}};
  setitimer(ITIMER_PROF, &computing, NULL);
  /* For a program that only waits. The machine may be busy, so this is generous. */
  alarm(us == 0 ? 0 : 5 + us / 50000);
}

static void finish(int signal_number) {
  static char head[most_lines * 40];
  set_timers(0);
  const int is_late = signal_number == SIGPROF || signal_number == SIGALRM;
  const long long written = lseek(output, 0, SEEK_END);
  const long long bytes = written < most_bytes ? written : most_bytes;
  int size = snprintf(head, sizeof head, "%d %lld %lld",
                      signal_number == 0 && status == 0 && bytes < most_bytes,
                      is_late ? most_us : cpu_us() - started_us, bytes);
  for (unsigned line = 0; wants_lines && line < puri_lines && line < most_lines; ++line) {
    if (puri_runs[line] > 0 || distances[line] != 0)
      size += snprintf(head + size, sizeof head - size, " %u %lld %u", line, puri_runs[line],
                       distances[line]);
  }
  head[size++] = '\n';
  off_t from = 0;
  if (write(replies, head, size) == size && sendfile(replies, output, &from, bytes) == bytes)
    execv(command[0], command);
  syscall(SYS_exit_group, 1);
}

/* Some programs end by these, to save time. */
void _exit(int given) {
  status = given & 0xFF;
  finish(0);
  __builtin_unreachable();
}

void _Exit(int given) { _exit(given); }

static void note_status(int given, void* unused) {
  (void)unused;
  status = given & 0xFF;
}

static void catch_crashes(void) {
  static char room[1 << 16];
  const stack_t stack = {room, 0, sizeof room};
  sigaltstack(&stack, NULL);
  struct sigaction action;
  memset(&action, 0, sizeof action);
  action.sa_handler = finish;
  /* A wild write may have broken the handler too, and a second crash must then end the process. */
  action.sa_flags = SA_ONSTACK | SA_NODEFER | SA_RESETHAND;
  const int signals[] = {SIGSEGV, SIGBUS,  SIGFPE,  SIGILL, SIGTRAP,
                         SIGABRT, SIGXFSZ, SIGPROF, SIGALRM};
  for (size_t i = 0; i < sizeof signals / sizeof *signals; ++i)
    sigaction(signals[i], &action, NULL);
}

static void reopen(int descriptor, const char* name, int flags) {
  const int opened = open(name, flags, 0600);
  if (opened == descriptor) return;
  dup2(opened, descriptor);
  close(opened);
}

/* Before the program's own constructors. */
__attribute__((constructor(101))) static void begin(int count, char** words) {
  (void)count;
  command = words;
  if (fcntl(requests, F_GETFD) < 0) {
    dup2(0, requests);
    dup2(1, replies);
    reopen(2, "/dev/null", O_WRONLY);
    /* It stays open, since ext4 sends a file to the disk when it is emptied and then closed. */
    reopen(output, "output", O_RDWR | O_CREAT);
  }
  char request[128] = {0};
  const off_t start = lseek(requests, 0, SEEK_CUR);
  if (read(requests, request, sizeof request - 1) <= 0) syscall(SYS_exit_group, 0);
  char* rest = request;
  puri_variant = (unsigned)strtoul(rest, &rest, 10);
  const char* name = rest + 1;
  rest = strchr(rest + 1, ' ');
  *rest = '\0';
  most_us = strtoll(rest + 1, &rest, 10) + 1;
  most_bytes = strtoll(rest, &rest, 10);
  wants_lines = (int)strtol(rest, &rest, 10);
  lseek(requests, start + (rest + 1 - request), SEEK_SET);
  reopen(0, name, O_RDONLY);
  if (ftruncate(output, 0) != 0 || lseek(output, 0, SEEK_SET) != 0) syscall(SYS_exit_group, 1);
  dup2(output, 1);
  on_exit(note_status, NULL);
  catch_crashes();
  started_us = cpu_us();
  set_timers(most_us);
}

/* After the program's own destructors, which flush the streams of C++. */
__attribute__((destructor(101))) static void end(void) {
  fflush(NULL);
  finish(0);
}
