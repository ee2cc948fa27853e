#include "inputs/format/refit.hpp"

#include <set>

#include "inputs/format/check.hpp"
#include "inputs/validator/spelling.hpp"

namespace puri::formats {
namespace {

// It cuts or repeats at `start`, or as near to that as it can. A sequence at most doubles.
template <class Sequence>
void fit_length(Sequence& sequence, std::size_t length, std::size_t start) {
  const std::size_t size = sequence.size();
  const auto at = [&](std::size_t index) {
    return sequence.begin() + static_cast<std::ptrdiff_t>(index);
  };
  if (length < size) {
    start = std::min(start, length);
    sequence.erase(at(start), at(start + size - length));
  } else if (const std::size_t more = std::min(length - size, size); more > 0) {
    start = std::min(start, size - more);
    const Sequence copy(at(start), at(start + more));
    sequence.insert(at(start), copy.begin(), copy.end());
  }
}

class Refitter {
 public:
  Refitter(const Format& format, Value& input, const std::optional<Resize>& resize)
      : scope_(format.slot_count),
        numbers_(format.slot_count),
        resize_(resize.value_or(Resize())),
        target_(resize ? &value_at(input, resize->path) : nullptr) {}

  void row(const Part& part, Value& value) {
    for (std::size_t i = 0; i < part.size(); ++i) {
      scope_.bind(part[i], value.items[i]);
      list(part[i], value.items[i], 0);
    }
  }

 private:
  [[nodiscard]] std::int64_t change_of(const Value& value) const {
    return &value != target_
               ? 0
               : static_cast<std::int64_t>(resize_.run.size()) * (resize_.grows ? 1 : -1);
  }

  // Those that are dropped become the one before them.
  [[nodiscard]] std::int64_t renumbered(std::int64_t number, std::int64_t first) const {
    const auto begin = static_cast<std::int64_t>(resize_.run.begin);
    const auto end = static_cast<std::int64_t>(resize_.run.end);
    if (number - first < begin) return number;
    return number - first >= end ? number - (end - begin)
                                 : first + std::max<std::int64_t>(begin - 1, 0);
  }

  [[nodiscard]] bool names_items(const Item& item) const {
    return resized_ && resize_.renumbers && !resize_.grows && item.decimals == 0 &&
           item.high.mentions(*resized_);
  }

  // Merging vertices, and dropping the edges that this makes needless, leaves a tree a tree.
  void merge_vertices(const Item& item, Value& edges) {
    const Part& ends = item.parts[0];
    const std::int64_t first = scope_.vertices(item).value_or(Range()).low;
    Components components;
    std::set<std::pair<std::int64_t, std::int64_t>> seen;
    for (Value& row : edges.items) {
      for (const std::size_t end : {0, 1})
        row.items[end].number = renumbered(row.items[end].number, first);
    }
    std::erase_if(edges.items, [&](const Value& row) {
      const auto edge = ends_of(item, row);
      if (item.properties.tree) return !components.join(edge.first, edge.second);
      return edge.first == edge.second || (item.properties.simple && !seen.insert(edge).second);
    });
    merged_ = {ends[0].slot, ends[1].slot};
    const Expr& count = item.counts[0].least;
    if (count.op == Expr::Op::name && count.slot != resized_ && numbers_[count.slot] != nullptr)
      numbers_[count.slot]->number = std::ssize(edges.items);
  }

  void list(const Item& item, Value& value, std::size_t level) {
    if (level == item.counts.size()) return element(item, value);
    if (item.properties.is_graph() && names_items(item.parts[0][1])) merge_vertices(item, value);
    const std::int64_t change = change_of(value);
    if (change != 0) target_ = nullptr;
    if (const auto lengths = scope_.lengths(item.counts[level]))
      fit_length(value.items, lengths->clamp(std::ssize(value.items) + change), resize_.run.begin);
    Indexes indexes(scope_);
    for (std::size_t i = 0; i < value.items.size(); ++i) {
      indexes.set(level, i);
      list(item, value.items[i], level + 1);
    }
    if (item.properties.is_graph()) merged_.clear();
  }

  void element(const Item& item, Value& value) {
    scope_.bind_element(item, value);
    const std::int64_t change = change_of(value);
    if (change != 0) target_ = nullptr;
    if (item.kind == Item::Kind::group) return row(item.parts[value.number], value);
    if (item.kind == Item::Kind::number) return number(item, value, change);
    const inputs::Pattern* pattern =
        item.kind == Item::Kind::pattern ? scope_.pattern(item) : nullptr;
    if (pattern != nullptr)
      fit_length(value.word, inputs::lengths_of(*pattern).clamp(std::ssize(value.word) + change),
                 resize_.run.begin);
  }

  void number(const Item& item, Value& value, std::int64_t change) {
    const std::int64_t before = value.number;
    numbers_[item.slot] = &value;
    if (change != 0) {
      resized_ = item.slot;
      value.number += change;
    } else if (resized_ == item.slot) {
      resized_.reset();  // another test has begun
    }
    const auto bounds = scope_.bounds(item);
    if (!bounds || bounds->low > bounds->high) return;
    if (names_items(item) && bounds->low >= 0 && !merged_.contains(item.slot) &&
        item.use != Item::Use::count)
      value.number = renumbered(bounds->low > value.number ? bounds->low : value.number,
                                std::min<std::int64_t>(bounds->low, 1));
    value.number = bounds->clamp(value.number);
    if (value.number != before) value.word.clear();
  }

  Scope scope_;
  /// The latest value of each number.
  std::vector<Value*> numbers_;
  Resize resize_;
  const Value* target_;
  std::optional<Slot> resized_;
  /// The ends of edges that have been renumbered already.
  std::set<Slot> merged_;
};

}  // namespace

Value& value_at(Value& input, const Path& path) {
  Value* value = &input;
  for (const std::size_t index : path) value = &value->items.at(index);
  return *value;
}

void refit(const Format& format, Value& input, const std::optional<Resize>& resize) {
  Refitter(format, input, resize).row(format.items, input);
}

}  // namespace puri::formats
