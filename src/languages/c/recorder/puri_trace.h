// What a traced C or C++ program calls. It is pasted into the source, so it includes nothing.

#ifdef __cplusplus
extern "C" {
#endif

enum puri_kind {
  puri_opaque,
  puri_signed,
  puri_unsigned,
  puri_real,
  puri_truth,
  puri_letter,
  puri_address,
  puri_string,
  // The rest are the signs with which src/trace/value.hpp spells them.
  puri_fixed = 'a',
  puri_list = 'l',
  puri_tuple = 't',
  puri_queue = 'q',
  puri_deque = 'd',
  puri_stack = 's',
  puri_heap = 'h',
  puri_set = 'e',
  puri_map = 'm',
  puri_record = 'r'
};

struct puri_type {
  enum puri_kind kind;
  unsigned long size;
  // Whether its bytes are all there is to it, and no constructor fills them.
  char is_bare;
  const char* label;
  const struct puri_type* item;
  long (*count)(const void*);
  // Its items are either side by side in memory, or each is given to puri_item.
  const void* (*data)(const void*);
  void (*walk)(const void*, long from, long count);
};

enum puri_binding {
  puri_plain,
  // It has no first value.
  puri_blank,
  // A parameter that keeps its value, so a pointer can stand for the array that it points to.
  puri_steady
};

const struct puri_type* puri_scalar(enum puri_kind kind, unsigned long size);
const struct puri_type* puri_array(unsigned long size, const struct puri_type* item);
const struct puri_type* puri_pointer(const struct puri_type* item);
// The name is null unless it is a field's. Returns 0 once no more items are wanted.
char puri_item(const char* name, const void* address, const struct puri_type* type);

// `writes` has the names that the line may change, each between spaces. `at` comes before a
// statement, `again` before a loop's next test, and `turn` first in a loop's body.
char puri_at(long line, const char* writes);
char puri_again(long line, const char* writes);
char puri_turn(long line, const char* writes);
long puri_index(long site, const char* name, long level, long index);

char puri_enter(const char* name, long line, char sees_caller);
void puri_leave(char* guard);
void puri_return(const void* address, const struct puri_type* type);
char puri_bind(char* guard, const char* name, const void* address, const struct puri_type* type,
               enum puri_binding how);
void puri_unbind(char* guard);

// A size of 0 says that the block is gone.
void puri_note_block(const void* start, unsigned long size);
void* puri_malloc(unsigned long size);
void* puri_calloc(unsigned long count, unsigned long size);
void* puri_realloc(void* old, unsigned long size);
void puri_free(void* block);

void puri_flush_streams(void);

#ifdef __cplusplus
}
#endif

// A guard has no first value, so that a jump may pass it.
#define PURI_GUARD(name) char name __attribute__((cleanup(puri_unbind)))
#define PURI_CALL(name, line, sees_caller) \
  char puri_call __attribute__((cleanup(puri_leave))) = puri_enter(name, line, sees_caller)

#ifndef __cplusplus
#define PURI_GLOBALS(id, calls) \
  __attribute__((constructor)) static void puri_globals_##id(void) { calls; }

#define PURI_STRUCT(id, type, label, ...)                                                \
  static void puri_walk_##id(const void* puri_object, long puri_from, long puri_count) { \
    const type* puri_self = puri_object;                                                 \
    __VA_ARGS__                                                                          \
  }                                                                                      \
  static const struct puri_type* puri_struct_##id(void) {                                \
    static const struct puri_type puri_it = {puri_record, sizeof(type),  1, label, 0, 0, \
                                             0,           puri_walk_##id};               \
    return &puri_it;                                                                     \
  }

// clang-format off
#define PURI_IS(type, kind) \
  type*: puri_scalar(kind, sizeof(type)), const type*: puri_scalar(kind, sizeof(type))
#define PURI_WHOLE(type) PURI_IS(signed type, puri_signed), PURI_IS(unsigned type, puri_unsigned)
#define PURI_TYPE(object) _Generic(&(object), \
  PURI_IS(char, puri_letter), PURI_IS(_Bool, puri_truth), PURI_WHOLE(char), PURI_WHOLE(short), \
  PURI_IS(signed, puri_signed), PURI_IS(unsigned, puri_unsigned), PURI_WHOLE(long), \
  PURI_WHOLE(long long), PURI_WHOLE(__int128), PURI_IS(float, puri_real), \
  PURI_IS(double, puri_real), PURI_IS(long double, puri_real), \
  default: puri_scalar(puri_opaque, 1))
// clang-format on
#endif
