// Counts the steps of a C or C++ program, and chooses those that are recorded. The recorders for
// Java and Python choose in the same way, and src/trace/budget.hpp explains it.
#include <errno.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

#include "runtime.h"

enum { channel = 3, beat = 2048, line_places = 4096 };

static struct {
  long whole, window, tail, milliseconds, bytes, deepest, tail_from;
} budget;

static struct puri_text events;
static bool is_recording = true;
static bool has_threads;
static long count, last_recorded, window_end, stop_at = LONG_MAX, sent_bytes;
static clock_t deadline;
// The line of the step that is open, or 0. A loop's first turn joins the step that came to it.
static long open_line;
static bool has_turned;

bool puri_is_own_thread(void) {
  static _Thread_local char own;
  static const char* first;
  if (first == NULL) {
    first = &own;
    const char* given = getenv("PURI_TRACE");
    sscanf(given != NULL ? given : "", "%ld %ld %ld %ld %ld %ld %ld", &budget.whole, &budget.window,
           &budget.tail, &budget.milliseconds, &budget.bytes, &budget.deepest, &budget.tail_from);
  }
  if (first != &own) has_threads = true;
  return first == &own;
}

bool puri_is_recording(void) { return is_recording && puri_is_own_thread(); }

void puri_event(char letter, int number_count, const long* numbers, const char* text, size_t size) {
  puri_put(&events, &letter, 1);
  for (int i = 0; i < number_count; ++i) {
    puri_put(&events, " ", 1);
    puri_put_number(&events, numbers[i]);
  }
  puri_put(&events, " ", 1);
  puri_put(&events, text, size);
  puri_put(&events, "\n", 1);
}

// Nothing waits in a buffer while the program runs, since it may crash.
static void send(void) {
  const int error = errno;
  if (has_threads) puri_event('T', 0, NULL, "", 0);
  has_threads = false;
  for (size_t done = 0; done < events.size;) {
    const ssize_t written = write(channel, events.bytes + done, events.size - done);
    if (written <= 0) break;
    done += written;
  }
  sent_bytes += (long)events.size;
  events.size = 0;
  errno = error;
}

static void gather(bool is_after_gap) {
  static long printed;
  const int error = errno;
  puri_send_changes(is_after_gap);
  puri_flush_streams();
  fflush(stdout);
  const long position = lseek(STDOUT_FILENO, 0, SEEK_CUR);
  if (position > printed) {
    printed = position;
    puri_event('O', 1, &printed, "", 0);
  }
  errno = error;
}

void puri_flush(void) {
  if (is_recording) gather(false);
}

static void keep_time(void) {
  puri_event('H', 1, &count, "", 0);
  send();
  if (deadline == 0 || budget.tail_from > 0 || clock() < deadline) return;
  budget.tail_from = count;
  stop_at = count + budget.tail;
}

static bool is_sample(long line) {
  static long hits[line_places];
  const long hit = ++hits[line % line_places];
  return (hit & (hit - 1)) == 0 && __builtin_ctzl(hit) % 2 == 0 && sent_bytes < 2 * budget.bytes;
}

static void count_step(long line, bool may_be_sample) {
  if (++count % beat == 0) keep_time();
  if (count > stop_at) {
    puri_event('X', 0, NULL, "", 0);
    send();
    _exit(0);
  }
  const bool is_start = deadline == 0 && count <= budget.whole && sent_bytes < budget.bytes;
  const bool is_tail = budget.tail_from > 0 && count >= budget.tail_from;
  if (!is_recording && may_be_sample && is_sample(line)) window_end = count + budget.window;
  const bool is_wanted = (is_start || is_tail || count < window_end) &&
                         (is_recording || puri_depth() <= budget.deepest);
  if (is_recording && !is_wanted) {
    if (deadline == 0) deadline = clock() + budget.milliseconds * (CLOCKS_PER_SEC / 1000);
    puri_event('S', 0, NULL, "", 0);
    send();
  } else if (is_wanted && !is_recording) {
    puri_event('G', 2, (long[]){count - last_recorded - 1, line}, "", 0);
    gather(true);
  }
  is_recording = is_wanted;
  if (is_wanted) last_recorded = count;
}

static char step(long line, const char* writes, bool is_new, bool is_turn) {
  if (!puri_is_own_thread()) return 1;
  puri_flush();
  if (is_new || line != open_line) {
    count_step(line, is_turn);
    if (is_recording) puri_event('L', 1, &line, "", 0);
    has_turned = false;
  }
  open_line = line;
  has_turned = has_turned || is_turn;
  puri_begin_line(line, writes);
  if (is_recording) send();
  return 1;
}

char puri_at(long line, const char* writes) { return step(line, writes, false, false); }
char puri_again(long line, const char* writes) { return step(line, writes, true, true); }
char puri_turn(long line, const char* writes) { return step(line, writes, has_turned, true); }

char puri_enter(const char* name, long line, char sees_caller) {
  if (!puri_is_own_thread()) return 0;
  puri_flush();
  count_step(line, true);
  puri_push_call(name, line, sees_caller != 0);
  open_line = 0;
  return 0;
}

void puri_leave(char* guard) {
  (void)guard;
  if (!puri_is_own_thread()) return;
  puri_flush();
  puri_pop_call();
  open_line = 0;
  if (is_recording) send();
}

void puri_return(const void* address, const struct puri_type* type) {
  static struct puri_text result;
  if (!puri_is_recording() || type->kind == puri_opaque) return;
  puri_flush();
  puri_spell(&result, (struct puri_object){address, type});
  puri_event('R', 0, NULL, result.bytes, result.size);
}
