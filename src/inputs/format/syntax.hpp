#pragma once

#include <algorithm>
#include <compare>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "base/error.hpp"
#include "inputs/format/calendar.hpp"

// An input format as a tree, and an input as a tree of the same shape.
namespace puri::formats {

/// It holds every 64-bit integer exactly, and cannot overflow.
using Number = long double;
/// Tells one item of a format from the others.
using Slot = std::size_t;

struct Expr {
  enum class Op : std::uint8_t {
    constant,
    word,
    /// The value of `slot`. For a list, it is the element in hand.
    name,
    /// The parts are the indexes into `slot`, from 1.
    element,
    /// `i` and `j`.
    row,
    column,
    /// The part, added up over the list at `slot`, which is `number` levels deep.
    sum,
    /// How often the part stands in `slot`.
    count,
    length,
    absolute,
    least,
    most,
    add,
    subtract,
    multiply,
    divide,
    remainder,
    power,
    less,
    at_most,
    equal,
    unequal,
    both,
    either,
    opposite,
  };

  Op op = Op::constant;
  std::vector<Expr> parts;
  Number number = 0;
  std::string word;
  Slot slot = 0;
  /// For a sum over rows, the slots of their fields.
  std::vector<Slot> fields;
  /// 0 for an integer.
  int decimals = 0;
  bool is_word = false;
  /// That of the times or dates in it.
  Spelling spelling = Spelling::plain;

  /// Whether `test` holds for it or for any expression within it.
  template <class Test>
  [[nodiscard]] bool has(const Test& test) const {
    return test(*this) ||
           std::ranges::any_of(parts, [&](const Expr& part) { return part.has(test); });
  }
  [[nodiscard]] bool is_name_of(Slot other) const { return op == Op::name && slot == other; }
  [[nodiscard]] bool mentions(Slot other) const {
    return has([&](const Expr& part) { return part.is_name_of(other); });
  }
};

using Op = Expr::Op;

struct Condition {
  Expr test;
  /// As it was written.
  std::string text;
};

/// The length of a list.
struct Count {
  Expr least;
  /// If set, the input does not give the length, and the list runs on for as long as it can.
  std::optional<Expr> most;
};

/// A pattern's text, and then perhaps a number to write after it.
struct PatternPiece {
  std::string text;
  std::optional<Expr> length;
};

struct Properties {
  bool distinct = false;
  bool sorted = false;
  bool descending = false;
  bool symmetric = false;
  bool tree = false;
  bool simple = false;
  bool connected = false;
  bool directed = false;
  bool balanced = false;
  bool route = false;
  bool alternates = false;

  [[nodiscard]] bool is_graph() const { return tree || simple || connected; }
};

/// The earlier list that an item is taken from, or one field of its rows.
struct Source {
  Slot list = 0;
  std::optional<std::size_t> field;
};

/// Some text of a row that is written as one string, and then perhaps a field.
struct TextPiece {
  std::string text;
  std::optional<std::size_t> field;
  /// A number is padded with zeros to so many digits.
  std::size_t digits = 0;
};

struct Item;
using Part = std::vector<Item>;

struct Item {
  enum class Kind : std::uint8_t { number, pattern, choice, group };
  /// What later items use a number for.
  enum class Use : std::uint8_t { nothing, bound, count };

  Kind kind = Kind::number;
  /// Empty for a fixed word, and for some groups.
  std::string name;
  Slot slot = 0;
  /// Its place in the format's text.
  std::size_t at = 0;
  bool starts_line = false;
  /// None for one value, one for a list, and two for a grid.
  std::vector<Count> counts;

  Expr low;
  Expr high;
  /// In units of the last decimal, if the bound names no value. A list asks at every element.
  std::optional<std::int64_t> fixed_low;
  std::optional<std::int64_t> fixed_high;
  int decimals = 0;
  Spelling spelling = Spelling::plain;
  Use use = Use::nothing;
  /// With this, it has the kind and the spelling of the source, and no bounds or pattern.
  std::optional<Source> source;
  std::vector<PatternPiece> pattern;
  /// The pattern allows a space, so its text is the rest of the line.
  bool takes_line = false;
  std::vector<std::string> words;
  /// A group has one of these. If there are several, their first words tell them apart.
  std::vector<Part> parts;
  /// If a row is one string, its pieces for each part.
  std::vector<std::vector<TextPiece>> texts;
  /// Where a route starts. Empty if it may start anywhere.
  std::string start;
  /// The field for each of whose values this one alternates.
  std::optional<Slot> key;

  /// Those of a lone field hold from row to row.
  Properties properties;
  /// For each element, and for the item as a whole.
  std::vector<Condition> each;
  std::vector<Condition> whole;

  [[nodiscard]] bool is_list() const { return !counts.empty(); }
  /// Each of its rows starts a line.
  [[nodiscard]] bool has_rows() const {
    return counts.size() == 2 || (kind == Kind::group && is_list());
  }
};

struct Format {
  std::string text;
  Part items;
  std::size_t slot_count = 0;
};

/// A number, a word, a list, or a row with a value for each item of its part.
struct Value {
  /// A real number counts in units of its last decimal. For a row, this is the index of its part.
  std::int64_t number = 0;
  std::string word;
  std::vector<Value> items;
  /// Its place in the input's text, if it was read from one.
  std::size_t at = 0;
};

std::strong_ordering compare(const Value& a, const Value& b);

/// Orders values where they stand.
struct Earlier {
  bool operator()(const Value* a, const Value* b) const { return std::is_lt(compare(*a, *b)); }
};

/// The number that a word is, with nothing needless such as a leading zero.
std::optional<std::int64_t> integer_in(std::string_view word);
/// A number of that item as an input has it, without any quotes.
std::string text_of_number(const Item& item, const Value& value);
/// The other way round. Nothing if the word is not spelt as the item's numbers are.
std::optional<Value> number_in(const Item& item, std::string_view word);
/// Whether all the words of a choice are integers.
bool has_numbers(const Item& choice);
/// The value of a choice that is this word.
Value chosen(const std::string& word);

/// The refusal of a format or an input, which points at a byte of its text.
BadInput fault_at(std::string_view text, std::size_t at, const Text& why);

/// Calls `visit` with each item, and with each item within it.
void each_item(auto& part, const auto& visit) {
  for (auto& item : part) {
    visit(item);
    for (auto& inner : item.parts) each_item(inner, visit);
  }
}

/// Calls `visit` with each element of a value that is a list so many levels deep.
void each_element(auto& value, std::size_t depth, const auto& visit) {
  if (depth == 0) return static_cast<void>(visit(value));
  for (auto& inner : value.items) each_element(inner, depth - 1, visit);
}

}  // namespace puri::formats
