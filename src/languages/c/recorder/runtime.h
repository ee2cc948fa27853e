// What the files of the C and C++ recorder share.
#pragma once

#include <stdbool.h>
#include <stddef.h>

#include "puri_trace.h"

// Memory that the program has not written to is filled with this, so that it shows as unset.
enum { puri_unset_byte = 0xFE };

struct puri_text {
  char* bytes;
  size_t size;
  size_t room;
};

void puri_put(struct puri_text* text, const char* bytes, size_t size);
void puri_put_number(struct puri_text* text, long number);

struct puri_object {
  const char* address;
  const struct puri_type* type;
};

// spelling.c. Each returns what the work cost, in about bytes of text. `puri_spell_part` returns -1
// if the indexes lead nowhere.
long puri_spell(struct puri_text* into, struct puri_object object);
long puri_spell_part(struct puri_text* into, struct puri_object object, const long* indexes,
                     int levels);
// Not more than 0 unless it is a list that grows and shrinks at its end.
long puri_length_at_end(struct puri_object object);

// memory.c. The size is -1 if no block was made there, and 0 if it is gone.
long puri_block_size(const void* start);
void puri_fill_blank(const void* start, size_t size);

// variables.c. How many items there are from the start of a row of some array variable, or 0.
long puri_row_length(const char* start, const struct puri_type* item);
// Sends what has changed. After a gap, it looks at all the variables of all calls.
void puri_send_changes(bool is_after_gap);
void puri_push_call(const char* name, long line, bool sees_caller);
void puri_pop_call(void);
void puri_begin_line(long line, const char* writes);
long puri_depth(void);

// steps.c
// An event is its letter, then so many numbers, and then any text.
void puri_event(char letter, int count, const long* numbers, const char* text, size_t size);
void puri_flush(void);
bool puri_is_recording(void);
// Only the thread that runs first is traced.
bool puri_is_own_thread(void);
