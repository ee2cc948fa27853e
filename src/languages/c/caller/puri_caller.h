// Reads the arguments of a solution() in C from the JSON array on stdin, and prints its result.
// src/languages/c/plain_calling.cpp includes this after the program, and writes the `main`.
#pragma once

#undef int

#include <stdio.h>
#include <stdlib.h>

int puri_dup(int) __asm__("dup");
int puri_dup2(int, int) __asm__("dup2");
size_t puri_usable_size(void*) __asm__("malloc_usable_size");
// The linker puts these around all that is not on the heap or the stack.
extern char puri_first_byte __asm__("__executable_start");
extern char puri_last_byte __asm__("_end");

// In a trace, the recorder shows an array whole only if it knows the block's size.
#ifdef PURI_GUARD
#define PURI_JSON_RESIZE puri_realloc
#else
#define PURI_JSON_RESIZE realloc
#endif

enum puri_json_kind {
  puri_json_whole,
  puri_json_real,
  puri_json_truth,
  puri_json_letter,
  puri_json_text
};

struct puri_json_type {
  enum puri_json_kind kind;
  size_t size;
};

struct puri_argument {
  void* value;
  // That of the array, and that of its last row.
  size_t lengths[2];
};

#define PURI_JSON_TYPE(type)                          \
  ((struct puri_json_type){_Generic((type)0,          \
                           float: puri_json_real,     \
                           double: puri_json_real,    \
                           _Bool: puri_json_truth,    \
                           char: puri_json_letter,    \
                           char*: puri_json_text,     \
                           default: puri_json_whole), \
                           sizeof(type)})
#define PURI_READ(name, type, depth) \
  struct puri_argument name = puri_argument_of(PURI_JSON_TYPE(type), depth)
#define PURI_WRITE(type, call)          \
  type puri_json_result = (type)(call); \
  puri_finish(PURI_JSON_TYPE(type), &puri_json_result, 0)
#define PURI_WRITE_ARRAY(type, call) puri_finish(PURI_JSON_TYPE(type), call, 1)

static char* puri_unread;
static FILE* puri_results;

static void puri_refuse(void) {
  fputs("The arguments do not have the types that solution() takes.\n", stderr);
  exit(1);
}

static int puri_takes(char symbol) {
  while (*puri_unread == ' ' || *puri_unread == '\n') ++puri_unread;
  if (*puri_unread != symbol) return 0;
  ++puri_unread;
  return 1;
}

static void puri_json_start(void) {
  size_t capacity = 0;
  if (getdelim(&puri_unread, &capacity, '\0', stdin) < 0 || !puri_takes('[')) puri_refuse();
  puri_results = fdopen(puri_dup(1), "w");
  puri_dup2(2, 1);
  // What it printed before a crash is what shows why.
  setvbuf(stdout, NULL, _IOLBF, BUFSIZ);
}

// The text is never longer than its spelling, so it is first put together in place.
static char* puri_read_text(void) {
  if (!puri_takes('"')) puri_refuse();
  char* const start = puri_unread;
  char* end = start;
  for (; *puri_unread != '"'; ++puri_unread) {
    char letter = *puri_unread;
    if (letter == '\0') puri_refuse();
    if (letter == '\\' && *++puri_unread == 'u') {
      char digits[5] = {0};
      __builtin_memcpy(digits, puri_unread + 1, 4);
      letter = (char)strtol(digits, NULL, 16);
      puri_unread += 4;
    } else if (letter == '\\') {
      const char* known = __builtin_strchr("b\bf\fn\nr\rt\t", *puri_unread);
      letter = known != NULL ? known[1] : *puri_unread;
    }
    *end++ = letter;
  }
  ++puri_unread;
  return __builtin_memcpy(calloc(end - start + 1, 1), start, end - start);
}

static void puri_read_one(struct puri_json_type type, void* place) {
  char* after = puri_unread;
  if (type.kind == puri_json_text) {
    *(char**)place = puri_read_text();
  } else if (type.kind == puri_json_letter) {
    *(char*)place = *puri_read_text();
  } else if (type.kind == puri_json_truth) {
    *(_Bool*)place = puri_takes('t');
    if (!*(_Bool*)place && !puri_takes('f')) puri_refuse();
    while (*puri_unread >= 'a') ++puri_unread;
  } else if (type.kind == puri_json_real) {
    const double number = strtod(puri_unread, &after);
    const float narrow = (float)number;
    __builtin_memcpy(place, type.size == sizeof narrow ? (const void*)&narrow : &number, type.size);
  } else {
    // Its low bytes come first, on every processor that puri runs on.
    const long long number = strtoll(puri_unread, &after, 10);
    if (*after == '.' || (type.size < sizeof number && (int)number != number)) puri_refuse();
    __builtin_memcpy(place, &number, type.size);
  }
  if (type.kind > puri_json_real) return;
  if (after == puri_unread) puri_refuse();
  puri_unread = after;
}

static void* puri_read_array(struct puri_json_type type, int depth, size_t* lengths) {
  const size_t size = depth > 1 ? sizeof(void*) : type.size;
  char* items = NULL;
  size_t count = 0;
  if (!puri_takes('[')) puri_refuse();
  for (; !puri_takes(']'); puri_takes(','), ++count) {
    if ((count & (count + 1)) == 0) items = realloc(items, (2 * count + 1) * size);
    if (depth > 1) {
      ((void**)items)[count] = puri_read_array(type, depth - 1, lengths + 1);
    } else {
      puri_read_one(type, items + count * size);
    }
  }
  *lengths = count;
  // Spare room would hide an index past the end from the sanitizers.
  return PURI_JSON_RESIZE(items, count * size);
}

static struct puri_argument puri_argument_of(struct puri_json_type type, int depth) {
  struct puri_argument argument = {0};
  if (depth > 2) puri_refuse();
  argument.value = depth > 0 ? puri_read_array(type, depth, argument.lengths) : malloc(type.size);
  if (depth == 0) puri_read_one(type, argument.value);
  puri_takes(',');
  return argument;
}

static void puri_write_text(const char* text) {
  fputc('"', puri_results);
  for (; *text != '\0'; ++text) {
    const unsigned char letter = *text;
    fprintf(puri_results, letter < ' ' || letter == '"' || letter == '\\' ? "\\u%04x" : "%c",
            letter);
  }
  fputc('"', puri_results);
}

__attribute__((no_sanitize_address)) static void puri_write_one(struct puri_json_type type,
                                                                const void* place) {
  if (type.kind == puri_json_text) {
    puri_write_text(*(char* const*)place);
  } else if (type.kind == puri_json_letter) {
    puri_write_text((char[]){*(const char*)place, '\0'});
  } else if (type.kind == puri_json_truth) {
    fputs(*(const char*)place != 0 ? "true" : "false", puri_results);
  } else if (type.kind == puri_json_real) {
    fprintf(puri_results, "%.17g",
            type.size == sizeof(float) ? *(const float*)place : *(const double*)place);
  } else {
    fprintf(puri_results, "%lld",
            type.size == sizeof(short) ? *(const short*)place
            : type.size == sizeof(int) ? *(const int*)place
                                       : *(const long long*)place);
  }
}

// An array does not know its length, and a judge reads as many items as the answer has. So this
// writes all that there is room for, but for the zeros at its end, and then "…".
__attribute__((no_sanitize_address)) static void puri_write_open_array(struct puri_json_type type,
                                                                       const char* items) {
  const int is_static = items >= &puri_first_byte && items < &puri_last_byte;
  size_t bytes = is_static ? (size_t)(&puri_last_byte - items) : puri_usable_size((void*)items);
  bytes -= bytes % type.size;
  while (bytes > 0 && items[bytes - 1] == 0) --bytes;
  fputc('[', puri_results);
  for (size_t at = 0; at < bytes; at += type.size) {
    puri_write_one(type, items + at);
    fputc(',', puri_results);
  }
  fputs("\"…\"]", puri_results);
}

static void puri_finish(struct puri_json_type type, const void* result, int is_array) {
  fputs("\036puri-result\036", puri_results);
  if (is_array) {
    puri_write_open_array(type, result);
  } else {
    puri_write_one(type, result);
  }
  fclose(puri_results);
}
