#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

// A variable's value, in one form for all languages. docs/contributing/architecture.md gives its
// spelling.
namespace puri::trace {

/// Each is the sign with which it is spelt.
enum class Kind : char {
  number = '0',
  truth = '!',
  /// Its text is the language's word for it, unless that is "null".
  null = 'N',
  /// C memory that nothing has written to.
  unset = '?',
  string = '"',
  /// Words that stand for what is not shown, such as "inf".
  remark = '~',
  // The rest have items.
  /// Its size is fixed in the source, and so is often far more than is used.
  array = 'a',
  list = 'l',
  tuple = 't',
  queue = 'q',
  deque = 'd',
  stack = 's',
  heap = 'h',
  set = 'e',
  /// In these two, each key or name is an item, and its value is the next one.
  map = 'm',
  record = 'r',
};

struct Value {
  Kind kind = Kind::unset;
  /// For a record, the name of its type.
  std::string text;
  std::vector<Value> items;
  /// The last item repeats up to this length.
  std::size_t length = 0;
  /// How many items there are beyond those, which were not recorded.
  std::size_t more = 0;

  [[nodiscard]] bool has_items() const { return kind >= Kind::array && kind <= Kind::tuple; }
  [[nodiscard]] bool has_keys() const { return kind == Kind::map || kind == Kind::record; }
  /// The index must be less than the length.
  [[nodiscard]] const Value& at(std::size_t index) const {
    return index < items.size() ? items[index] : items.back();
  }
  /// The same, after it has been given an item of its own.
  Value& open(std::size_t index);

  friend bool operator==(const Value& a, const Value& b);
};

using Path = std::vector<std::size_t>;

/// No item this far into a list is recorded.
inline constexpr std::size_t most_items = 200'000;

/// Nothing if the text is not one whole value.
std::optional<Value> parse_value(std::string_view text);
std::string spelling_of(const Value& value);

/// Nothing unless it is an integer that fits.
std::optional<std::int64_t> whole_number_of(const Value& value);

/// Null if the path leads nowhere.
const Value* find_part(const Value& whole, const Path& path);

/// The length without the run of equal items at its end.
std::size_t length_before_run(const Value& list);

}  // namespace puri::trace
