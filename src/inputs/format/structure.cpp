#include "inputs/format/structure.hpp"

#include <algorithm>
#include <map>

#include "inputs/format/generate.hpp"
#include "inputs/format/scope.hpp"
#include "inputs/format/sequences.hpp"

namespace puri::formats {
namespace {

// An input of many tests has many lists. The later ones come within reach as it shrinks.
constexpr std::size_t most_lists = 30;

class StructureReader {
 public:
  explicit StructureReader(const Format& format) : format_(format), scope_(format.slot_count) {
    structure.fields.resize(format.slot_count);
  }

  void row(const Part& part, const Value& value) {
    for (std::size_t i = 0; i < part.size(); ++i) {
      scope_.bind(part[i], value.items[i]);
      list(part[i], value.items[i], 0);
    }
  }

  inputs::Structure structure;

 private:
  // Those that the expression's names count.
  std::vector<inputs::List*> lists_in(const Expr& expr) {
    std::vector<inputs::List*> found;
    for (const auto& [slot, index] : counted_by_) {
      if (expr.mentions(slot)) found.push_back(&structure.lists[index]);
    }
    return found;
  }

  void list(const Item& item, const Value& value, std::size_t level) {
    if (level == item.counts.size()) return element(item, value);
    const Count& count = item.counts[level];
    if (level == 1) structure.widths[item.slot] = value.items.size();
    // A list whose length the input does not give is one of its own, and goes before those within
    // it.
    const std::size_t own = structure.lists.size();
    const bool is_free = count.most && own < most_lists;
    if (is_free) {
      const auto least = static_cast<std::size_t>(scope_.lengths(count).value_or(Range()).low);
      structure.lists.push_back({.length = value.items.size(), .least = least});
    }
    std::vector<Run> elements;
    Indexes indexes(scope_);
    for (std::size_t i = 0; i < value.items.size(); ++i) {
      indexes.set(level, i);
      const std::size_t begin = structure.scalars.size();
      list(item, value.items[i], level + 1);
      elements.push_back({begin, structure.scalars.size()});
    }
    std::vector<inputs::List*> owners =
        count.most ? std::vector<inputs::List*>() : lists_in(count.least);
    if (is_free) owners.push_back(&structure.lists[own]);
    if (level == 0 && !owners.empty())
      list_of_[item.slot] = owners.front() - structure.lists.data();
    if (item.properties.is_graph()) add_graph(item, elements, owners);
    for (inputs::List* owner : owners) {
      owner->add_parts(elements);
      owner->is_of_tests = owner->is_of_tests || is_list_of_tests(format_, item);
    }
  }

  // The list of the vertices has the edges as its graph, and not as its parts.
  void add_graph(const Item& item, const std::vector<Run>& edges,
                 std::vector<inputs::List*>& owners) {
    for (inputs::List* vertices : lists_in(item.parts[0][1].high)) {
      std::erase(owners, vertices);
      const bool is_counted = !item.properties.tree && !owners.empty();
      vertices->graph = {edges, is_counted ? owners.front()->count : std::nullopt};
    }
  }

  void element(const Item& item, const Value& value) {
    scope_.bind_element(item, value);
    if (item.kind == Item::Kind::group) return row(item.parts[value.number], value);
    const std::size_t index = structure.scalars.size();
    structure.fields[item.slot].push_back(index);
    if (item.source) return pick(*item.source, value, index);
    if (item.kind == Item::Kind::number) return number(item, value.number, index);
    structure.scalars.push_back(
        {.kind = inputs::Scalar::Kind::word,
         .text = value.word,
         .choices = item.kind == Item::Kind::choice ? &item.words : nullptr});
    for (const PatternPiece& piece : item.pattern) {
      if (!piece.length) continue;
      for (inputs::List* owner : lists_in(*piece.length)) owner->words.push_back(index);
    }
  }

  // It is kept as its place in the source, so that it follows when that item changes or moves.
  void pick(const Source& source, const Value& value, std::size_t index) {
    const auto place = static_cast<std::int64_t>(scope_.place_in(source, value).value_or(0));
    structure.scalars.push_back(
        {.number = place + 1, .bounds = {1, static_cast<std::int64_t>(scope_.size_of(source))}});
    if (list_of_.contains(source.list)) structure.lists[list_of_[source.list]].ids.push_back(index);
  }

  void number(const Item& item, std::int64_t number, std::size_t index) {
    const Range bounds = scope_.bounds(item).value_or(Range{number, number});
    structure.scalars.push_back(
        {.is_count = item.use == Item::Use::count, .number = number, .bounds = bounds});
    if (item.use != Item::Use::count && item.decimals == 0 && bounds.low >= 0) {
      for (inputs::List* named : lists_in(item.high)) {
        named->ids.push_back(index);
        named->first_id = std::min<std::int64_t>(bounds.low, 1);
      }
    }
    counted_by_.erase(item.slot);
    if (item.use == Item::Use::nothing || number < 0 || structure.lists.size() == most_lists)
      return;
    counted_by_[item.slot] = structure.lists.size();
    structure.lists.push_back(
        {.count = index,
         .length = static_cast<std::size_t>(number),
         .least = static_cast<std::size_t>(std::max<std::int64_t>(bounds.low, 0))});
  }

  const Format& format_;
  Scope scope_;
  /// The list of each number's latest value.
  std::map<Slot, std::size_t> counted_by_;
  /// The list that each item's latest elements belong to.
  std::map<Slot, std::size_t> list_of_;
};

// Takes a draft's changes into the tree. `next` is the index of the value's first scalar.
void apply(const Item& item, Value& value, std::size_t level, const inputs::Draft& draft,
           std::size_t& next);

void apply_to_row(const Part& part, Value& row, const inputs::Draft& draft, std::size_t& next) {
  for (std::size_t i = 0; i < part.size(); ++i) apply(part[i], row.items[i], 0, draft, next);
}

void apply(const Item& item, Value& value, std::size_t level, const inputs::Draft& draft,
           std::size_t& next) {
  if (level < item.counts.size()) {
    std::vector<Value> kept;
    for (Value& element : value.items) {
      const std::size_t begin = next;
      apply(item, element, level + 1, draft, next);
      bool is_left = begin == next;
      for (std::size_t i = begin; i < next && !is_left; ++i) is_left = !draft.dropped[i];
      if (draft.repeated.contains({begin, next})) kept.push_back(element);
      if (is_left) kept.push_back(std::move(element));
    }
    value.items = std::move(kept);
  } else if (item.kind == Item::Kind::group) {
    apply_to_row(item.parts[value.number], value, draft, next);
  } else if (const std::size_t index = next++; item.source) {
    value = {draft.numbers[index]};  // `fit` looks it up
  } else if (item.kind == Item::Kind::number) {
    if (draft.numbers[index] != value.number) value = {draft.numbers[index]};
  } else if (const auto text = draft.texts.find(index); text != draft.texts.end()) {
    value = item.kind == Item::Kind::choice ? chosen(text->second) : Value{0, text->second};
  }
}

// It cuts at the end, or repeats from there. A sequence at most doubles.
template <class Sequence>
void fit_length(Sequence& sequence, Range lengths) {
  const std::int64_t size = std::ssize(sequence);
  const std::int64_t length = std::clamp<std::int64_t>(lengths.clamp(size), 0, 2 * size);
  if (length <= size) return sequence.resize(length);
  const Sequence more(sequence.end() - (length - size), sequence.end());
  sequence.insert(sequence.end(), more.begin(), more.end());
}

void fit(const Item& item, Value& value, std::size_t level, Scope& scope);

void fit_row(const Part& part, Value& row, Scope& scope) {
  for (std::size_t i = 0; i < part.size(); ++i) {
    scope.bind(part[i], row.items[i]);
    fit(part[i], row.items[i], 0, scope);
  }
}

void fit(const Item& item, Value& value, std::size_t level, Scope& scope) {
  if (level < item.counts.size()) {
    const auto lengths = scope.lengths(item.counts[level]);
    if (lengths && lengths->low <= lengths->high) fit_length(value.items, *lengths);
    Indexes indexes(scope);
    for (std::size_t i = 0; i < value.items.size(); ++i) {
      indexes.set(level, i);
      fit(item, value.items[i], level + 1, scope);
    }
    if (item.properties.route && !is_route(item, value)) join_into_route(item, value);
    return put_in_turn(item, value);
  }
  scope.bind_element(item, value);
  if (item.kind == Item::Kind::group) return fit_row(item.parts[value.number], value, scope);
  if (item.source) {
    const auto size = static_cast<std::int64_t>(scope.size_of(*item.source));
    if (size > 0) value = scope.item_of(*item.source, Range{1, size}.clamp(value.number) - 1);
  } else if (item.kind == Item::Kind::pattern) {
    if (const inputs::Pattern* pattern = scope.pattern(item))
      fit_length(value.word, inputs::lengths_of(*pattern));
    if (item.properties.balanced) value.word = balanced(std::move(value.word));
  } else if (item.kind == Item::Kind::number) {
    const auto bounds = scope.bounds(item);
    if (bounds && bounds->low <= bounds->high && bounds->clamp(value.number) != value.number)
      value = {bounds->clamp(value.number)};
  }
}

}  // namespace

inputs::Structure structure_of(const Format& format, const Value& input) {
  StructureReader reader(format);
  reader.row(format.items, input);
  return std::move(reader.structure);
}

Value as_drafted(const Format& format, Value input, const inputs::Draft& draft) {
  std::size_t next = 0;
  apply_to_row(format.items, input, draft, next);
  Scope scope(format.slot_count);
  fit_row(format.items, input, scope);
  return input;
}

}  // namespace puri::formats
