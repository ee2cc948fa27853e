// The types and the blocks of memory that a C or C++ program has.
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#include "runtime.h"

enum { type_buckets = 256, block_places = 1 << 16 };

struct known_type {
  struct puri_type type;
  struct known_type* next;
};

struct block {
  const void* start;
  long size;
};

// Equal types have one address, so that two variables can be seen to be one.
static const struct puri_type* known(enum puri_kind kind, size_t size,
                                     const struct puri_type* item) {
  static struct known_type* buckets[type_buckets];
  struct known_type** bucket = &buckets[(size * 31 + kind + (uintptr_t)item / 16) % type_buckets];
  for (struct known_type* it = *bucket; it != NULL; it = it->next) {
    if (it->type.kind == kind && it->type.size == size && it->type.item == item) return &it->type;
  }
  const bool is_bare = kind == puri_fixed ? item->is_bare : kind != puri_opaque;
  struct known_type* added = malloc(sizeof *added);
  *added = (struct known_type){{kind, size, (char)is_bare, "", item, NULL, NULL, NULL}, *bucket};
  *bucket = added;
  return &added->type;
}

const struct puri_type* puri_scalar(enum puri_kind kind, unsigned long size) {
  return known(kind, size, NULL);
}

const struct puri_type* puri_array(unsigned long size, const struct puri_type* item) {
  return item->kind == puri_opaque ? item : known(puri_fixed, size, item);
}

const struct puri_type* puri_pointer(const struct puri_type* item) {
  return item->kind == puri_opaque ? item : known(puri_address, sizeof item, item);
}

// A newer block may take an older one's place, which then shows only its first item.
static struct block* place_of(const void* start) {
  static struct block blocks[block_places];
  return &blocks[((uintptr_t)start * 0x9E3779B97F4A7C15U) >> 48U];
}

void puri_note_block(const void* start, unsigned long size) {
  *place_of(start) = (struct block){start, (long)size};
}

long puri_block_size(const void* start) {
  const struct block* block = place_of(start);
  return block->start == start ? block->size : -1;
}

void puri_fill_blank(const void* start, size_t size) {
  static int byte = -1;
  if (byte < 0) byte = getenv("PURI_TRACE_ZEROS") != NULL ? 0 : puri_unset_byte;
  memset((void*)start, byte, size);
}

static void* noted(void* block, size_t size) {
  if (block != NULL) puri_note_block(block, size);
  return block;
}

void* puri_malloc(unsigned long size) {
  // A larger block comes from the system, as zeros that take no room until they are used.
  enum { largest_filled = 1 << 17 };
  void* block = noted(malloc(size), size);
  if (block != NULL && size < largest_filled) puri_fill_blank(block, size);
  return block;
}

void* puri_calloc(unsigned long count, unsigned long size) {
  return noted(calloc(count, size), count * size);
}

void* puri_realloc(void* old, unsigned long size) {
  puri_note_block(old, 0);
  return noted(realloc(old, size), size);
}

void puri_free(void* block) {
  puri_note_block(block, 0);
  free(block);
}
