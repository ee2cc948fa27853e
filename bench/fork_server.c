// Linked into each C mutant, to run its main once for each case without the cost of exec.
// Requests come on stdin; the reply on stdout is one byte, 1 after a clean exit.
#include <stdint.h>
#include <sys/resource.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>

struct request {
  int32_t input, output;  // Inherited file descriptors.
  int32_t cpu_microseconds;
};

static void enter_case(struct request request) {
  dup2(request.input, STDIN_FILENO);
  dup2(request.output, STDOUT_FILENO);
  setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
  setrlimit(RLIMIT_FSIZE, &(struct rlimit){1 << 16, 1 << 16});
  const struct timeval limit = {request.cpu_microseconds / 1000000,
                                request.cpu_microseconds % 1000000};
  setitimer(ITIMER_PROF, &(struct itimerval){.it_value = limit}, NULL);
}

__attribute__((constructor)) static void serve(void) {
  struct request request;
  while (read(STDIN_FILENO, &request, sizeof request) == sizeof request) {
    const pid_t child = fork();
    if (child < 0) _exit(1);
    if (child == 0) {
      enter_case(request);
      return;
    }
    int status;
    const char clean = waitpid(child, &status, 0) == child && status == 0;
    if (write(STDOUT_FILENO, &clean, 1) != 1) _exit(1);
  }
  _exit(0);
}
