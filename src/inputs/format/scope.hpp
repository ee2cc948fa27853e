#pragma once

#include <map>

#include "inputs/format/syntax.hpp"
#include "inputs/values/draws.hpp"
#include "inputs/values/pattern.hpp"

namespace puri::formats {

using inputs::Range;

/// The values that names have at one point of an input, and what expressions come to there. An
/// expression has no value if it needs one that is not there, such as the element before the first.
class Scope {
 public:
  explicit Scope(std::size_t slot_count) : bindings_(slot_count) {}

  /// The values must stay where they are for as long as they are used.
  void bind(const Item& item, const Value& whole);
  void bind_element(const Item& item, const Value& element) {
    bindings_[item.slot].element = &element;
  }
  void forget() { bindings_.assign(bindings_.size(), {}); }

  std::optional<Number> number(const Expr& expr);
  std::optional<std::int64_t> integer(const Expr& expr);
  std::optional<std::string_view> word(const Expr& expr);
  /// A condition with no value holds. The result is the first that does not.
  const Condition* first_broken(const std::vector<Condition>& conditions);

  /// In units of the item's last decimal. The low end may lie above the high one.
  std::optional<Range> bounds(const Item& item);
  std::optional<Range> lengths(const Count& count);
  /// Null if a length in it has no value. It lasts until the next call for that item.
  const inputs::Pattern* pattern(const Item& item);
  /// From the least vertex of an edge to the greatest.
  std::optional<Range> vertices(const Item& edges);

  [[nodiscard]] std::size_t size_of(const Source& source) const;
  [[nodiscard]] const Value& item_of(const Source& source, std::size_t index) const;
  /// The first place at which the source has that value.
  std::optional<std::size_t> place_in(const Source& source, const Value& value);

  /// `i` and `j`, from 1.
  std::int64_t row = 0;
  std::int64_t column = 0;
  /// How much has been worked out, for a caller that must not take long.
  std::int64_t steps = 0;

 private:
  struct Binding {
    const Value* whole = nullptr;
    const Value* element = nullptr;
    /// Sums of single names over it, by their slots.
    std::map<Slot, Number> sums;
    /// For each field that is a source, where its values are.
    std::map<std::optional<std::size_t>, std::map<const Value*, std::size_t, Earlier>> places;
    std::string pattern_text;
    inputs::Pattern pattern;
  };

  const Value* value_of(const Expr& expr);
  std::optional<Number> sum(const Expr& expr);
  std::optional<Number> count(const Expr& expr);
  std::optional<Number> of_two(const Expr& expr);

  std::vector<Binding> bindings_;
};

/// Gives `i` and `j` back their values at the end of a list.
class Indexes {
 public:
  explicit Indexes(Scope& scope) : scope_(scope), row_(scope.row), column_(scope.column) {}
  Indexes(const Indexes&) = delete;
  Indexes& operator=(const Indexes&) = delete;
  ~Indexes() {
    scope_.row = row_;
    scope_.column = column_;
  }

  /// `level` is 0 for a list or a grid's rows, and 1 for a grid's columns.
  void set(std::size_t level, std::size_t index) {
    std::int64_t& counter = level == 0 ? scope_.row : scope_.column;
    counter = static_cast<std::int64_t>(index) + 1;
  }

 private:
  Scope& scope_;
  std::int64_t row_;
  std::int64_t column_;
};

/// Nothing if that many units do not fit in 64 bits.
std::optional<std::int64_t> units_of(Number number, int decimals);

/// Unlike in testlib, a piece may leave characters to the next.
bool fits(const inputs::Pattern& pattern, std::string_view text);

}  // namespace puri::formats
