#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "base/strings.hpp"
#include "inputs/shrink/shrink.hpp"
#include "inputs/values/draws.hpp"

// The structure of one input: its values, and the lists that they make. A format, a validator and a
// guess each fill it in their own way. The shrinker and the mutator know only this.

namespace puri::inputs {

/// One value of an input. Everything else refers to it by its index.
struct Scalar {
  /// A mark is a line's end, where the structure has to keep track of those.
  enum class Kind : std::uint8_t { number, word, mark };

  Kind kind = Kind::number;
  /// It says how many things follow, and so changes only with them.
  bool is_count = false;
  /// As the input spells it. A number may have none.
  std::string_view text;
  /// A real number counts in units of its last decimal.
  std::int64_t number = 0;
  Range bounds{-INT64_MAX, INT64_MAX};
  /// If set, it is one of these.
  const Words* choices = nullptr;
};

/// Scalars that belong to one item of a list.
struct Part {
  std::size_t item;
  Run scalars;
};

/// A graph whose vertices are the items of a list.
struct Graph {
  /// The first two scalars of each are its ends.
  std::vector<Run> edges;
  /// The scalar that counts the edges. A tree has none.
  std::optional<std::size_t> count;
};

/// Items that come and go with all that belongs to them. A grid is two lists, and its cells belong
/// to both.
struct List {
  /// The scalar that gives its length, if any does.
  std::optional<std::size_t> count;
  std::size_t length = 0;
  std::size_t least = 0;
  /// Each item is a whole test, so one of them alone may fail too.
  bool is_of_tests = false;

  std::vector<Part> parts;
  /// Parts that every item has but the first, such as its parent or the gap before it.
  std::vector<Part> links;
  /// Words that have one character for each item.
  std::vector<std::size_t> words;

  /// Numbers that name its items, in rising order, and what they call the first.
  std::vector<std::size_t> ids;
  std::int64_t first_id = 1;
  std::optional<Graph> graph;
  /// Other numbers that may be unable to exceed its length.
  std::vector<std::size_t> bounded;

  /// If not empty, only these runs of items can be dropped.
  std::vector<Run> droppable;

  /// Shares out a sequence whose length follows the list's.
  void add_parts(const std::vector<Run>& sequence);
};

struct Draft;

struct Structure {
  std::vector<Scalar> scalars;
  /// The likeliest to help come first.
  std::vector<List> lists;
  /// The scalars that play one part, such as all the weights of a graph's edges.
  std::vector<std::vector<std::size_t>> fields;
  /// For a field of numbers that is a grid, the length of its rows.
  std::map<std::size_t, std::size_t> widths;
  /// Its lists may be wrong and its bounds are not known, so more kinds of change are worth a try.
  bool is_guessed = false;

  /// The input that a draft stands for. Nothing if it is known not to be valid. This also keeps
  /// alive whatever the scalars point into.
  std::function<std::optional<std::string>(const Draft&)> write;
};

/// A changed copy of a structure's scalars.
struct Draft {
  explicit Draft(const Structure& original);

  /// Within its bounds.
  void set_number(std::size_t scalar, std::int64_t number);
  void drop(Run scalars);

  [[nodiscard]] std::string text_of(std::size_t scalar) const;
  /// The scalars that are left, in the order in which they are written.
  [[nodiscard]] std::vector<std::size_t> in_order() const;

  const Structure& structure;
  std::vector<std::int64_t> numbers;
  std::vector<bool> dropped;
  /// New spellings, which count before the numbers.
  std::map<std::size_t, std::string> texts;
  /// The begin and the end of each part that stands twice.
  std::set<std::pair<std::size_t, std::size_t>> repeated;
};

}  // namespace puri::inputs
