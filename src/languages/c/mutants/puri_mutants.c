/* Linked into a C or C++ program that has many edits, or that reports the lines it reaches. */
#include <stdio.h>
#include <stdlib.h>

enum { data_channel = 3, most_lines = 1 << 16 };

unsigned puri_variant;

/* Before the program's own constructors. */
__attribute__((constructor(101))) static void choose_variant(void) {
  const char* number = getenv("PURI_VARIANT");
  if (number != NULL) puri_variant = (unsigned)strtoul(number, NULL, 10);
}

/* Each line is sent at once, since the program may never end well. */
void puri_reach(unsigned line) {
  static char reached[most_lines];
  if (line >= most_lines || reached[line]) return;
  reached[line] = 1;
  dprintf(data_channel, "%u\n", line);
}
