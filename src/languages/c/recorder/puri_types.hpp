// Describes C++ types to the recorder. It is pasted into the source, which may be C++14 and may
// include any headers or none, so it knows the standard containers only by their members.
#include "puri_trace.h"

namespace puri_trace {

// Of the overloads that fit, the one with the highest rank is chosen.
template <unsigned Height>
struct Rank : Rank<Height - 1> {};
template <>
struct Rank<0> {};

template <bool>
struct Only {};
template <>
struct Only<true> {
  typedef const puri_type* Type;
};
typedef const puri_type* Type;

template <class Object>
const Object& as(const void* address) {
  return *static_cast<const Object*>(address);
}

template <class Object>
Type type_of(const Object*);
inline Type type_of(...) { return puri_scalar(puri_opaque, 1); }

#define PURI_SCALAR(name, kind) \
  inline Type type_of(const name*) { return puri_scalar(kind, sizeof(name)); }
#define PURI_WHOLE(name) \
  PURI_SCALAR(signed name, puri_signed) PURI_SCALAR(unsigned name, puri_unsigned)
// clang-format off
PURI_SCALAR(bool, puri_truth) PURI_SCALAR(char, puri_letter) PURI_SCALAR(float, puri_real)
PURI_SCALAR(double, puri_real) PURI_SCALAR(long double, puri_real) PURI_WHOLE(char)
PURI_WHOLE(short) PURI_WHOLE() PURI_WHOLE(long) PURI_WHOLE(long long) PURI_WHOLE(__int128)
    // clang-format on

    template <class Object>
    char field(const char* name, const Object& object) {
  return puri_item(name, __builtin_addressof(object), type_of(__builtin_addressof(object)));
}

template <class Object>
puri_type shaped(puri_kind kind, void (*walk)(const void*, long, long),
                 long (*count)(const void*) = nullptr) {
  return {kind, sizeof(Object), __is_trivial(Object), "", nullptr, count, nullptr, walk};
}

template <class Object>
long size_of(const void* address) {
  return as<Object>(address).size();
}

template <class Object>
const void* data_of(const void* address) {
  return as<Object>(address).data();
}

// Walks

template <class Object>
void walk_items(const void* address, long from, long count) {
  for (const auto& item : as<Object>(address)) {
    if (from-- <= 0 && (!field(nullptr, item) || --count == 0)) return;
  }
}

template <class Object, class Item>
void walk_by_index(const void* address, long from, long count) {
  for (long i = from; i < from + count; ++i) {
    const Item& item = as<Object>(address)[i];
    if (!field(nullptr, item)) return;
  }
}

template <class Object>
void walk_entries(const void* address, long /*from*/, long /*count*/) {
  for (const auto& entry : as<Object>(address)) {
    field(nullptr, entry.first);
    if (!field(nullptr, entry.second)) return;
  }
}

template <class Object>
void walk_pair(const void* address, long /*from*/, long /*count*/) {
  field(nullptr, as<Object>(address).first);
  field(nullptr, as<Object>(address).second);
}

template <class Object>
void walk_fields(const void* address, long /*from*/, long /*count*/) {
  as<Object>(address).puri_fields();
}

// With this in sight, `get<0>(tuple)` is a template's call, and finds std::get.
template <class>
void get();

template <class Object, unsigned long Count>
struct Members {
  static void walk(const void* address, long from, long count) {
    Members<Object, Count - 1>::walk(address, from, count);
    field(nullptr, get<Count - 1>(as<Object>(address)));
  }
};
template <class Object>
struct Members<Object, 0> {
  static void walk(const void* /*address*/, long /*from*/, long /*count*/) {}
};

// A queue, a stack or a heap keeps its items in a member that only its heirs may name.
template <class Object>
struct Opened : Object {
  static void walk(const void* address, long from, long count) {
    typedef typename Object::container_type Inner;
    walk_by_index<Inner, typename Inner::value_type>(&(as<Object>(address).*&Opened::c), from,
                                                     count);
  }
};

// Kinds

#define PURI_IF(...) decltype((void)(__VA_ARGS__), Type())
#define PURI_HAS(name) decltype((void)static_cast<typename Object::name*>(nullptr), Type())
#define PURI_ONCE(...)                       \
  static const puri_type type = __VA_ARGS__; \
  return &type

template <class Item>
Type describe(Item* const*, Rank<12>) {
  return puri_pointer(type_of(static_cast<Item*>(nullptr)));
}
template <class Item, unsigned long Count>
Type describe(const Item (*)[Count], Rank<12>) {
  return puri_array(Count * sizeof(Item), type_of(static_cast<const Item*>(nullptr)));
}
// g++ refuses the built-in test within a function's signature.
template <class Object>
struct IfEnum : Only<__is_enum(Object)> {};
template <class Object>
typename IfEnum<Object>::Type describe(const Object*, Rank<12>) {
  return puri_scalar(puri_signed, sizeof(Object));
}
template <class Object>
auto describe(const Object* it, Rank<11>) -> PURI_IF(it->puri_fields()) {
  PURI_ONCE({puri_record, sizeof(Object), __is_trivial(Object), Object::puri_label(), nullptr,
             nullptr, nullptr, walk_fields<Object>});
}
template <class Object>
auto describe(const Object* it, Rank<10>) -> PURI_IF(static_cast<const char*>(it->c_str())) {
  PURI_ONCE(
      {puri_string, sizeof(Object), 0, "", nullptr, size_of<Object>, data_of<Object>, nullptr});
}
template <class Object>
auto describe(const Object*, Rank<9>) -> PURI_HAS(mapped_type) {
  PURI_ONCE(shaped<Object>(puri_map, walk_entries<Object>, size_of<Object>));
}
template <class Object>
auto describe(const Object*, Rank<8>) -> PURI_HAS(key_type) {
  PURI_ONCE(shaped<Object>(puri_set, walk_items<Object>, size_of<Object>));
}

template <class Object>
auto kind_of(const Object* it, Rank<2>) -> decltype((void)it->front(), puri_kind()) {
  return puri_queue;
}
template <class Object, class = typename Object::value_compare>
puri_kind kind_of(const Object*, Rank<1>) {
  return puri_heap;
}
inline puri_kind kind_of(const void*, Rank<0>) { return puri_stack; }

template <class Object>
auto describe(const Object* it, Rank<7>)
    -> PURI_IF(it->size(), typename Object::container_type()[0]) {
  PURI_ONCE(shaped<Object>(kind_of(it, Rank<2>()), Opened<Object>::walk, size_of<Object>));
}
template <class Object>
auto describe(const Object* it, Rank<6>) -> PURI_IF(*it->data(), it->size()) {
  PURI_ONCE({puri_list, sizeof(Object), __is_trivial(Object), "",
             type_of(static_cast<decltype(it->data())>(nullptr)), size_of<Object>, data_of<Object>,
             nullptr});
}
template <class Object>
auto describe(const Object* it, Rank<5>) -> PURI_IF(const_cast<Object*>(it)->flip(), (*it)[0]) {
  PURI_ONCE(shaped<Object>(puri_list, walk_by_index<Object, bool>, size_of<Object>));
}
template <class Object>
auto describe(const Object* it, Rank<4>) -> PURI_IF(it->begin(), (*it)[0], it->size()) {
  PURI_ONCE(shaped<Object>(puri_deque, walk_by_index<Object, typename Object::value_type>,
                           size_of<Object>));
}
template <class Object>
auto describe(const Object* it, Rank<3>) -> PURI_IF(it->begin(), it->size()) {
  PURI_ONCE(shaped<Object>(puri_deque, walk_items<Object>, size_of<Object>));
}
template <class Object>
auto describe(const Object* it, Rank<2>) -> PURI_IF(it->first, it->second) {
  PURI_ONCE(shaped<Object>(puri_tuple, walk_pair<Object>));
}
template <template <class...> class Tuple, class... Items>
auto describe(const Tuple<Items...>* it, Rank<1>) -> PURI_IF(get<sizeof...(Items) - 1>(*it)) {
  PURI_ONCE(shaped<Tuple<Items...>>(puri_tuple, Members<Tuple<Items...>, sizeof...(Items)>::walk));
}
inline Type describe(const volatile void*, Rank<0>) { return puri_scalar(puri_opaque, 1); }

template <class Object>
Type type_of(const Object* it) {
  return describe(it, Rank<12>());
}

template <class Index>
auto as_number(const Index& index, Rank<1>) -> decltype(static_cast<long>(index)) {
  return static_cast<long>(index);
}
template <class Index>
long as_number(const Index&, Rank<0>) {
  return -1;
}

template <class Index>
const Index& index(long site, const char* name, long level, const Index& value) {
  puri_index(site, name, level, as_number(value, Rank<1>()));
  return value;
}

// `new T[n]` becomes `made(new T[counted(n)])`, and the constructor of T may have one too.
static unsigned long counts[16];
static unsigned long open_counts;

inline unsigned long counted(unsigned long count) { return counts[open_counts++ % 16] = count; }

template <class Item>
Item* made(Item* items) {
  puri_note_block(items, counts[--open_counts % 16] * sizeof(Item));
  return items;
}

template <class Item>
Item* gone(Item* items) {
  puri_note_block(items, 0);
  return items;
}

}  // namespace puri_trace

#define PURI_TYPE(object) puri_trace::type_of(static_cast<decltype(&(object))>(nullptr))
#define PURI_GLOBALS(id, calls) static const char puri_globals_##id = calls;
#define PURI_FIELDS(label, ...)                     \
 public:                                            \
  static const char* puri_label() { return label; } \
  void puri_fields() const { __VA_ARGS__ }
