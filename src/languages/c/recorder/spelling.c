// Spells the values of a C or C++ program, as src/trace/value.hpp reads them.
#include <math.h>
#include <setjmp.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "runtime.h"

enum {
  most_items = 200000,
  most_letters = 100000,
  deepest = 24,
  most_followed = 200,
  long_run = 8
};

// The value that is being spelt.
static struct {
  struct puri_text* into;
  long items_left;
  long extra_cost;
  int depth;
  // How many items the innermost walk has given.
  long given;
  // While only a part is wanted, the indexes that are still to follow.
  const long* indexes;
  int levels;
  const void* followed[most_followed];
  int followed_count;
  sigjmp_buf escape;
  volatile bool is_reading;
} now;

static void spell(struct puri_object object);

void puri_put(struct puri_text* text, const char* bytes, size_t size) {
  if (text->size + size >= text->room) {
    text->room = 2 * (text->size + size) + 32;
    text->bytes = realloc(text->bytes, text->room);
  }
  if (size > 0) memcpy(text->bytes + text->size, bytes, size);
  text->size += size;
}

static void put_whole(struct puri_text* text, unsigned __int128 size, bool is_negative) {
  char digits[42];
  char* first = digits + sizeof digits;
  for (; size >> 64U != 0; size /= 10) *--first = (char)('0' + size % 10);
  unsigned long rest = (unsigned long)size;
  do {
    *--first = (char)('0' + rest % 10);
  } while ((rest /= 10) != 0);
  if (is_negative) *--first = '-';
  puri_put(text, first, digits + sizeof digits - first);
}

void puri_put_number(struct puri_text* text, long number) { put_whole(text, number, false); }

static void put(const char* text) { puri_put(now.into, text, strlen(text)); }

static void put_string(const char* letters, long count) {
  const long shown = count < most_letters ? count : most_letters;
  put("\"");
  for (long i = 0; i < shown; ++i) {
    const unsigned char byte = letters[i];
    const char escape[] = {'%', "0123456789ABCDEF"[byte / 16], "0123456789ABCDEF"[byte % 16]};
    const bool is_plain = byte > ' ' && byte < 0x7F && byte != '%';
    puri_put(now.into, is_plain ? &letters[i] : escape, is_plain ? 1 : sizeof escape);
  }
  if (shown < count) put("%E2%80%A6");
  now.extra_cost -= shown * 3 / 4;
}

static bool is_unset(const char* bytes, size_t size) {
  while (size > 0 && (unsigned char)bytes[size - 1] == puri_unset_byte) --size;
  return size == 0;
}

static bool is_printable(unsigned char byte) {
  return (byte >= ' ' && byte != puri_unset_byte) || byte == '\n' || byte == '\t' || byte == '\r';
}

static void spell_whole(const char* address, size_t size, bool is_signed) {
  const bool is_negative = is_signed && (address[size - 1] & 0x80) != 0;
  unsigned __int128 bits = is_negative ? -1 : 0;
  memcpy(&bits, address, size);
  put_whole(now.into, is_negative ? -bits : bits, is_negative);
}

static void spell_real(const char* address, size_t size) {
  const double real = size == sizeof(float)    ? *(const float*)address
                      : size == sizeof(double) ? *(const double*)address
                                               : (double)*(const long double*)address;
  char text[40];
  snprintf(text, sizeof text, "%.*g", size == sizeof(float) ? 7 : 15, real);
  if (size != sizeof(float) && strtod(text, NULL) != real)
    snprintf(text, sizeof text, "%.17g", real);
  if (!isfinite(real)) put("~");
  put(text);
}

// How many items are left if the run of equal ones at the end is cut to one.
static long without_run(const char* data, long count, size_t size) {
  enum { stride = 4096 };
  if (count < 2 * long_run) return count;
  const size_t all = (count - 1) * size;
  size_t unlike = all;
  while (unlike >= stride &&
         memcmp(data + unlike - stride, data + unlike - stride + size, stride) == 0)
    unlike -= stride;
  for (size_t part = stride / 2; part > 0; part /= 2) {
    if (unlike >= part && memcmp(data + unlike - part, data + unlike - part + size, part) == 0)
      unlike -= part;
  }
  now.extra_cost += (long)(all - unlike) / 64;
  const long kept = (long)((unlike + size - 1) / size) + 1;
  return count - kept >= long_run ? kept : count;
}

// An array of char is a string if it starts as one, and otherwise a list of small numbers.
static bool spell_as_string(const char* letters, long count) {
  long length = 0;
  while (length < count && is_printable(letters[length])) ++length;
  const bool ends_well = length == count || letters[length] == 0 || is_unset(&letters[length], 1);
  const bool is_blank = length == 0 && count > 0 && memcmp(letters, letters + 1, count - 1) == 0;
  if (!ends_well || (length == 0 && !is_blank)) return false;
  if (is_blank) now.extra_cost += count / 64;
  put_string(letters, length);
  return true;
}

static void open_items(enum puri_kind kind, const char* label) {
  const char opening[] = {'[', (char)kind, 0};
  put(opening);
  put(label);
}

static void close_items(const char* sign, long count) {
  if (count > 0) {
    put(sign);
    puri_put_number(now.into, count);
  }
  put(" ]");
}

static void spell_row(enum puri_kind kind, const char* data, long count,
                      const struct puri_type* item) {
  const bool is_text = kind == puri_fixed && item->kind == puri_letter;
  if (now.levels > 0) {
    const long index = *now.indexes++;
    if (is_text || index < 0 || index >= count) siglongjmp(now.escape, 1);
    --now.levels;
    spell((struct puri_object){data + index * item->size, item});
    return;
  }
  if (is_text && spell_as_string(data, count)) return;
  const long kept = without_run(data, count, item->size);
  open_items(kind, "");
  long done = 0;
  for (; done < kept && now.items_left > 0; ++done) puri_item(NULL, data + done * item->size, item);
  if (done < kept) {
    close_items(" +", count - done);
  } else {
    close_items(" *", kept < count ? count : 0);
  }
}

char puri_item(const char* name, const void* address, const struct puri_type* type) {
  const bool is_part = now.depth < 0;
  const long given = now.given;
  if (is_part) now.depth = 0;
  if (name != NULL) {
    put(" \"");
    put(name);
  }
  if (!is_part) put(" ");
  spell((struct puri_object){address, type});
  now.given = given + 1;
  return (char)(now.items_left > 0);
}

static void spell_walked(struct puri_object object) {
  const struct puri_type* type = object.type;
  const long count = type->count != NULL ? type->count(object.address) : 0;
  if (now.levels > 0) {
    const long index = *now.indexes++;
    const bool has_places =
        type->kind == puri_list || type->kind == puri_deque || type->kind == puri_stack;
    if (!has_places || index < 0 || index >= count) siglongjmp(now.escape, 1);
    --now.levels;
    now.depth = -1;
    type->walk(object.address, index, 1);
    return;
  }
  open_items(type->kind, type->label);
  now.given = 0;
  type->walk(object.address, 0, count);
  close_items(" +", type->kind == puri_map ? 2 * count - now.given : count - now.given);
}

static void spell_pointer(const char* target, const struct puri_type* item) {
  if (target == NULL) return put("N");
  const long bytes = puri_block_size(target);
  const long count = bytes > 0 ? bytes / (long)item->size : puri_row_length(target, item);
  if (bytes == 0 && item->kind != puri_record) return put("~freed");
  if (count > 1 || (count == 1 && item->kind != puri_record))
    return spell_row(puri_fixed, target, count, item);
  if (now.levels > 0) siglongjmp(now.escape, 1);
  if (item->kind == puri_letter) return put_string(target, (long)strnlen(target, most_letters));
  for (int i = 0; i < now.followed_count; ++i) {
    if (now.followed[i] == target) return put("~%E2%86%A9");
  }
  if (now.followed_count == most_followed) return put("~%E2%80%A6");
  if (item->kind == puri_record) now.followed[now.followed_count++] = target;
  spell((struct puri_object){target, item});
}

static void spell_scalar(const char* address, const struct puri_type* type) {
  const bool may_be_unset = type->size > 1 || type->kind == puri_letter || type->kind == puri_truth;
  if (type->kind == puri_opaque) return put("~%E2%80%A6");
  if (may_be_unset && is_unset(address, type->size)) return put("?");
  if (type->kind == puri_address) return spell_pointer(*(const char* const*)address, type->item);
  if (type->kind == puri_real) return spell_real(address, type->size);
  if (type->kind == puri_truth) return put(*address != 0 ? "!true" : "!false");
  if (type->kind == puri_letter && *address > 0 && is_printable(*address) && *address >= ' ')
    return put_string(address, 1);
  spell_whole(address, type->size, type->kind != puri_unsigned);
}

static void spell(struct puri_object object) {
  const struct puri_type* type = object.type;
  const bool has_parts = type->kind >= puri_fixed || type->kind == puri_address;
  if (now.levels > 0 && !has_parts) siglongjmp(now.escape, 1);
  --now.items_left;
  if (now.depth == deepest) return put("~%E2%80%A6");
  const int depth = now.depth++;
  if (type->kind == puri_fixed) {
    spell_row(puri_fixed, object.address, type->item->size ? type->size / type->item->size : 0,
              type->item);
  } else if (type->kind == puri_string) {
    put_string(type->data(object.address), type->count(object.address));
  } else if (type->data != NULL) {
    spell_row(type->kind, type->data(object.address), type->count(object.address), type->item);
  } else if (type->walk != NULL) {
    spell_walked(object);
  } else {
    spell_scalar(object.address, type);
  }
  now.depth = depth;
}

// A pointer may lead anywhere. A fault of the program's own comes again, and ends it as usual.
static void on_fault(int number) {
  if (now.is_reading) siglongjmp(now.escape, 1);
  signal(number, SIG_DFL);
}

long puri_spell_part(struct puri_text* into, struct puri_object object, const long* indexes,
                     int levels) {
  static bool is_guarded;
  if (!is_guarded) {
    const struct sigaction guard = {.sa_handler = on_fault, .sa_flags = SA_NODEFER};
    sigaction(SIGSEGV, &guard, NULL);
    sigaction(SIGBUS, &guard, NULL);
    is_guarded = true;
  }
  into->size = 0;
  now.into = into;
  now.items_left = most_items;
  now.extra_cost = now.depth = now.followed_count = 0;
  now.indexes = indexes;
  now.levels = levels;
  if (sigsetjmp(now.escape, 0) != 0) {
    now.is_reading = false;
    return -1;
  }
  now.is_reading = true;
  spell(object);
  now.is_reading = false;
  return now.levels > 0 ? -1 : (long)into->size + now.extra_cost;
}

long puri_spell(struct puri_text* into, struct puri_object object) {
  const long cost = puri_spell_part(into, object, NULL, 0);
  if (cost >= 0) return cost;
  into->size = 0;
  put("?");
  return most_items - now.items_left;
}

long puri_length_at_end(struct puri_object object) {
  const enum puri_kind kind = object.type->kind;
  const bool has_end = kind == puri_list || kind == puri_stack || kind == puri_deque;
  return has_end ? object.type->count(object.address) : 0;
}
