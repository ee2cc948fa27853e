// The calls and variables of a C or C++ program, and which of them puri has heard of.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "runtime.h"

// A variable that costs more than `cheap` to look at gets so much attention for each step.
enum { cheap = 300, most_levels = 4, most_parts = 8, most_items = 200000, nearby = 200 };

struct variable {
  const char* name;
  struct puri_object object;
  const char* guard;
  bool is_steady;
  // The variable that it is another name for, or itself. Its place, from 1, is its cell's number.
  long owner;
  struct puri_text sent;
  bool has_parts_sent;
  long cost;
  long idle;
};

// A part of a variable that the line may write to.
struct part {
  long site;
  const char* name;
  long indexes[most_levels];
  unsigned levels_seen;
};

struct call {
  const char* name;
  long line;
  const char* writes;
  long first_variable;
  long first_part;
  // The call whose variables a lambda sees, or 0.
  long outer;
};

// A stack, of which puri knows the bottom `known` items and believes in `sent`.
struct stack {
  void* items;
  long count, room, known, sent;
};

static struct stack call_stack, variable_stack, part_stack;
static struct puri_text fresh;
// What may be spent on large variables: on any of them, and on those that a line names.
static long spare_effort = 30000000;
static long named_effort = 60000000;

static void* push(struct stack* stack, size_t size) {
  if (stack->count == stack->room) {
    stack->room = 2 * stack->room + 64;
    stack->items = realloc(stack->items, stack->room * size);
    memset((char*)stack->items + stack->count * size, 0, (stack->room - stack->count) * size);
  }
  return (char*)stack->items + stack->count++ * size;
}

static void cut(struct stack* stack, long count) {
  stack->count = count;
  if (stack->known > count) stack->known = count;
}

static struct call* call_at(long depth) {
  if (call_stack.count == 0) {
    *(struct call*)push(&call_stack, sizeof(struct call)) = (struct call){.writes = ""};
    call_stack.known = call_stack.sent = 1;
  }
  return (struct call*)call_stack.items + depth;
}

static struct variable* variable_at(long place) {
  return (struct variable*)variable_stack.items + place;
}

static struct part* part_at(long place) { return (struct part*)part_stack.items + place; }

long puri_depth(void) { return call_stack.count > 0 ? call_stack.count - 1 : 0; }

static long end_of(long depth) {
  return depth == puri_depth() ? variable_stack.count : call_at(depth + 1)->first_variable;
}

// Goes down from the newest variables, and leaps from the nearby ones to those of main.
static long next_down(long place, long from) {
  const long bottom = end_of(puri_depth() > 0 ? 1 : 0);
  return place < from - nearby && place > bottom ? bottom - 1 : place - 1;
}

long puri_row_length(const char* start, const struct puri_type* item) {
  for (long i = variable_stack.count - 1; i >= 0; i = next_down(i, variable_stack.count)) {
    const struct puri_object array = variable_at(i)->object;
    if (start < array.address || start >= array.address + array.type->size) continue;
    for (const struct puri_type* row = array.type; row->kind == puri_fixed; row = row->item) {
      if (row->item == item && (start - array.address) % row->size == 0)
        return (long)(row->size / item->size);
    }
  }
  return 0;
}

static bool is_same(const struct variable* newer, struct puri_object older) {
  const struct puri_object it = newer->object;
  if (it.address == older.address && it.type == older.type) return true;
  return newer->is_steady && it.type->kind == puri_address && older.type->kind == puri_fixed &&
         older.type->item == it.type->item && *(const char* const*)it.address == older.address;
}

static void send_whole(struct variable* it, char event) {
  it->cost = puri_spell(&fresh, it->object);
  it->idle = 0;
  const struct puri_text old = it->sent;
  if (event == 'N') {
    puri_event(event, 1, (long[]){it->owner + 1}, fresh.bytes, fresh.size);
  } else if (it->has_parts_sent || old.size != fresh.size ||
             memcmp(old.bytes, fresh.bytes, old.size) != 0) {
    const long shorter = (long)(old.size < fresh.size ? old.size : fresh.size);
    long front = 0;
    long back = 0;
    while (front < shorter && old.bytes[front] == fresh.bytes[front]) ++front;
    while (front + back < shorter &&
           old.bytes[old.size - 1 - back] == fresh.bytes[fresh.size - 1 - back])
      ++back;
    puri_event(event, 3, (long[]){it->owner + 1, front, back}, fresh.bytes + front,
               fresh.size - front - back);
  } else {
    return;
  }
  it->sent.size = 0;
  puri_put(&it->sent, fresh.bytes, fresh.size);
  it->has_parts_sent = false;
}

// Returns false if only a look at the whole variable will do.
static bool send_part(struct variable* it, const long* indexes, int levels, bool is_end) {
  for (int i = 0; i < levels; ++i) {
    if (indexes[i] + 1 >= most_items) return false;
  }
  long cost = puri_spell_part(&fresh, it->object, indexes, levels);
  while (cost < 0 && --levels > 0) cost = puri_spell_part(&fresh, it->object, indexes, levels);
  if (cost < 0 || (cost > cheap && (named_effort -= cost) < 0)) return false;
  long numbers[most_levels + 2] = {it->owner + 1, is_end ? indexes[0] + 1 : levels};
  memcpy(numbers + 2, indexes, levels * sizeof *indexes);
  puri_event(is_end ? 'E' : 'P', is_end ? 2 : levels + 2, numbers, fresh.bytes, fresh.size);
  return it->has_parts_sent = true;
}

static bool names(const char* writes, const char* sign, const char* name) {
  char word[128];
  snprintf(word, sizeof word, " %s%s ", sign, name);
  return strstr(writes, word) != NULL;
}

// Returns whether the line may have changed more of the variable than that.
static bool send_named_parts(struct variable* it, const char* name) {
  const struct call* call = call_at(puri_depth());
  bool needs_whole = false;
  if (strstr(call->writes, name) != NULL) {
    needs_whole = names(call->writes, "", name);
    if (names(call->writes, "+", name))
      needs_whole |= !send_part(it, (long[]){puri_length_at_end(it->object) - 1}, 1, true);
  }
  for (long i = call->first_part; i < part_stack.count; ++i) {
    const struct part* part = part_at(i);
    const int levels = __builtin_ctz(~part->levels_seen);
    if (strcmp(part->name, name) == 0)
      needs_whole |= levels == 0 || !send_part(it, part->indexes, levels, false);
  }
  return needs_whole;
}

static void look_at(const struct variable* named) {
  struct variable* it = variable_at(named->owner);
  if (it->cost <= cheap || (spare_effort -= it->cost) > 0) return send_whole(it, 'W');
  if (send_named_parts(it, named->name) && (named_effort -= it->cost) > 0)
    return send_whole(it, 'W');
  if (++it->idle * cheap >= it->cost) send_whole(it, 'w');
}

static void introduce(long depth, long place) {
  struct variable* it = variable_at(place);
  it->owner = place;
  for (long i = place - 1; i >= 0 && it->owner == place; i = next_down(i, place)) {
    if (is_same(it, variable_at(i)->object)) it->owner = variable_at(i)->owner;
  }
  if (it->owner == place) send_whole(it, 'N');
  puri_event('V', 3, (long[]){depth, place - call_at(depth)->first_variable, it->owner + 1},
             it->name, strlen(it->name));
}

static void send_stacks(bool is_after_gap) {
  const struct call* kept = call_at(call_stack.known > 0 ? call_stack.known - 1 : 0);
  const long depth = call_stack.known - 1;
  if (call_stack.known < call_stack.sent) puri_event('D', 2, (long[]){depth, kept->line}, "", 0);
  if (variable_stack.known < variable_stack.sent)
    puri_event('U', 2, (long[]){depth, variable_stack.known - kept->first_variable}, "", 0);
  // A global can be named only once there is a step to do it in.
  if (puri_depth() == 0) {
    call_stack.sent = call_stack.known;
    variable_stack.sent = variable_stack.known;
    return;
  }
  for (long i = depth, place = variable_stack.known; i <= puri_depth(); ++i) {
    const struct call* call = call_at(i);
    if (i > depth)
      puri_event(is_after_gap ? 'f' : 'F', 1, &call->line, call->name, strlen(call->name));
    for (; i > 0 && place < end_of(i); ++place) introduce(place < end_of(0) ? 0 : i, place);
  }
  call_stack.known = call_stack.sent = call_stack.count;
  variable_stack.known = variable_stack.sent = variable_stack.count;
}

void puri_send_changes(bool is_after_gap) {
  const long known = variable_stack.known;
  send_stacks(is_after_gap);
  if (is_after_gap) {
    for (long i = 0; i < known; ++i) {
      if (variable_at(i)->owner == i) send_whole(variable_at(i), 'W');
    }
  }
  if (is_after_gap || puri_depth() == 0) return;
  const long depths[] = {0, puri_depth(), call_at(puri_depth())->outer};
  for (int i = 0; i < (depths[2] > 0 ? 3 : 2); ++i) {
    for (long at = call_at(depths[i])->first_variable; at < end_of(depths[i]) && at < known; ++at)
      look_at(variable_at(at));
  }
}

void puri_push_call(const char* name, long line, bool sees_caller) {
  const long caller = puri_depth();
  const long callers_outer = call_at(caller)->outer;
  *(struct call*)push(&call_stack, sizeof(struct call)) =
      (struct call){name,
                    line,
                    "",
                    variable_stack.count,
                    part_stack.count,
                    !sees_caller        ? 0
                    : callers_outer > 0 ? callers_outer
                                        : caller};
}

void puri_pop_call(void) {
  if (puri_depth() == 0) return;
  cut(&variable_stack, call_at(puri_depth())->first_variable);
  cut(&part_stack, call_at(puri_depth())->first_part);
  cut(&call_stack, puri_depth());
}

void puri_begin_line(long line, const char* writes) {
  struct call* call = call_at(puri_depth());
  call->line = line;
  call->writes = writes;
  part_stack.count = call->first_part;
}

long puri_index(long site, const char* name, long level, long index) {
  if (!puri_is_recording()) return index;
  const long first = call_at(puri_depth())->first_part;
  long place = first;
  while (place < part_stack.count && part_at(place)->site != site) ++place;
  if (place - first >= most_parts) return index;
  if (place == part_stack.count)
    *(struct part*)push(&part_stack, sizeof(struct part)) = (struct part){site, name, {0}, 0};
  part_at(place)->indexes[level] = index;
  part_at(place)->levels_seen |= 1U << level;
  return index;
}

char puri_bind(char* guard, const char* name, const void* address, const struct puri_type* type,
               enum puri_binding how) {
  if (type->kind == puri_opaque || !puri_is_own_thread()) return 0;
  if (how == puri_blank && type->is_bare) puri_fill_blank(address, type->size);
  struct variable* it = push(&variable_stack, sizeof *it);
  it->name = name;
  it->object = (struct puri_object){address, type};
  it->guard = guard;
  it->is_steady = how == puri_steady;
  return 0;
}

void puri_unbind(char* guard) {
  if (!puri_is_own_thread()) return;
  long count = variable_stack.count;
  while (count > 0 && variable_at(count - 1)->guard == guard) --count;
  if (count == variable_stack.count) return;
  puri_flush();
  cut(&variable_stack, count);
}
