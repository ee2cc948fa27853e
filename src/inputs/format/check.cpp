#include "inputs/format/check.hpp"

#include <set>

#include "base/unicode.hpp"
#include "inputs/components.hpp"
#include "inputs/format/sequences.hpp"
#include "inputs/format/texts.hpp"

namespace puri::formats {
namespace {

using Column = std::vector<const Value*>;

[[noreturn]] void fail(const Item& item, const Value& value, const Text& why) {
  throw Fault{value.at, why, &item};
}

void check_order(const Item& item, Column column) {
  const Properties& has = item.properties;
  for (std::size_t i = 1; i < column.size() && (has.sorted || has.descending); ++i) {
    const auto order = compare(*column[i - 1], *column[i]);
    if ((has.sorted && std::is_gt(order)) || (has.descending && std::is_lt(order)))
      fail(item, *column[i], msg::out_of_order(item.name));
  }
  if (!has.distinct) return;
  std::ranges::stable_sort(column, Earlier());
  for (std::size_t i = 1; i < column.size(); ++i) {
    if (std::is_eq(compare(*column[i - 1], *column[i])))
      fail(item, *column[i], msg::comes_twice(item.name));
  }
}

void check_symmetry(const Item& item, const Value& grid) {
  for (std::size_t i = 0; i < grid.items.size(); ++i) {
    const std::vector<Value>& row = grid.items[i].items;
    if (row.size() != grid.items.size()) fail(item, grid.items[i], msg::not_symmetric(item.name));
    for (std::size_t j = 0; j < i; ++j) {
      if (std::is_neq(compare(row[j], grid.items[j].items[i])))
        fail(item, row[j], msg::not_symmetric(item.name));
    }
  }
}

void check_graph(const Item& item, const Value& edges, std::optional<Range> vertices) {
  const Properties& has = item.properties;
  std::set<std::pair<std::int64_t, std::int64_t>> seen;
  inputs::Components components;
  std::uint64_t joins = 0;
  for (const Value& row : edges.items) {
    const auto ends = ends_of(item, row);
    if (has.simple && (ends.first == ends.second || !seen.insert(ends).second))
      fail(item, row, msg::not_simple(item.name));
    if (!has.tree && !has.connected) continue;
    const bool joins_two = components.join(ends.first, ends.second);
    if (has.tree && !joins_two) fail(item, row, msg::has_cycle(item.name));
    joins += joins_two ? 1 : 0;
  }
  if ((has.tree || has.connected) && vertices && vertices->low < vertices->high &&
      joins != vertices->width())
    fail(item, edges, msg::not_connected(item.name));
}

class Checker {
 public:
  explicit Checker(const Format& format) : scope_(format.slot_count) {}

  void row(const Part& part, const Value& value) {
    for (std::size_t i = 0; i < part.size(); ++i) whole(part[i], value.items.at(i));
  }

 private:
  void whole(const Item& item, const Value& value) {
    scope_.bind(item, value);
    const auto vertices = item.properties.is_graph() ? scope_.vertices(item) : std::nullopt;
    list(item, value, 0);
    if (item.is_list()) check_properties(item, value);
    if (item.properties.is_graph()) check_graph(item, value, vertices);
    require(item, value, item.whole);
  }

  static void check_properties(const Item& item, const Value& value) {
    const auto has_order = [](const Properties& has) {
      return has.distinct || has.sorted || has.descending;
    };
    const auto column_of = [&](const auto& pick) {
      Column column;
      each_element(value, item.counts.size(), [&](const Value& element) {
        if (const Value* picked = pick(element)) column.push_back(picked);
      });
      return column;
    };
    if (has_order(item.properties))
      check_order(item, column_of([](const Value& any) { return &any; }));
    if (item.properties.symmetric) check_symmetry(item, value);
    if (item.properties.route && !is_route(item, value))
      fail(item, value, msg::no_route(item.name));
    if (const Value* field = first_out_of_turn(item, value))
      fail(item, *field, msg::out_of_turn(printable(field->word), item.name));
    for (std::size_t part = 0; part < item.parts.size(); ++part) {
      for (std::size_t i = 0; i < item.parts[part].size(); ++i) {
        const Item& field = item.parts[part][i];
        if (field.is_list() || !has_order(field.properties)) continue;
        check_order(field, column_of([&](const Value& any) {
                      return std::cmp_equal(any.number, part) ? &any.items[i] : nullptr;
                    }));
      }
    }
  }

  void list(const Item& item, const Value& value, std::size_t level) {
    if (level == item.counts.size()) return element(item, value);
    const auto lengths = scope_.lengths(item.counts[level]);
    if (!lengths) fail(item, value, msg::has_no_value(item.name));
    const std::int64_t size = std::ssize(value.items);
    if (lengths->clamp(size) != size)
      fail(item, value, msg::wrong_length(item.name, grouped(size), grouped(lengths->clamp(size))));
    Indexes indexes(scope_);
    for (std::size_t i = 0; i < value.items.size(); ++i) {
      indexes.set(level, i);
      list(item, value.items[i], level + 1);
    }
  }

  void element(const Item& item, const Value& value) {
    scope_.bind_element(item, value);
    if (item.source) {
      if (!scope_.place_in(*item.source, value)) fail(item, value, msg::not_in_source(item.name));
    } else if (item.kind == Item::Kind::number) {
      if (auto fault = fault_of_number(scope_, item, value)) fail(item, value, fault->why);
    } else if (item.kind == Item::Kind::group) {
      row(item.parts.at(value.number), value);
    } else if (!is_allowed(item, value.word)) {
      fail(item, value, msg::word_does_not_fit(item.name, shortened(printable(value.word), 30)));
    }
    if (item.properties.balanced && !is_balanced(value.word))
      fail(item, value, msg::not_balanced(item.name));
    require(item, value, item.each);
  }

  bool is_allowed(const Item& item, const std::string& word) {
    if (item.kind == Item::Kind::choice) return std::ranges::count(item.words, word) > 0;
    const inputs::Pattern* pattern = scope_.pattern(item);
    return pattern != nullptr && fits(*pattern, word);
  }

  void require(const Item& item, const Value& value, const std::vector<Condition>& conditions) {
    if (const Condition* broken = scope_.first_broken(conditions))
      fail(item, value, msg::does_not_hold(broken->text));
  }

  Scope scope_;
};

}  // namespace

std::optional<Fault> first_fault(const Format& format, const Value& input) {
  try {
    Checker(format).row(format.items, input);
    return std::nullopt;
  } catch (const Fault& fault) {
    return fault;
  }
}

std::optional<Fault> fault_of_number(Scope& scope, const Item& item, const Value& value) {
  const auto bounds = scope.bounds(item);
  if (!bounds) return Fault{value.at, msg::has_no_value(item.name), &item};
  if (value.number >= bounds->low && value.number <= bounds->high) return std::nullopt;
  const auto text = [&](std::int64_t units) { return text_of_number(item, {units}); };
  return Fault{
      value.at,
      msg::out_of_range(item.name, text(value.number), text(bounds->low), text(bounds->high)),
      &item};
}

std::pair<std::int64_t, std::int64_t> ends_of(const Item& edges, const Value& row) {
  const std::int64_t from = row.items[0].number;
  const std::int64_t to = row.items[1].number;
  return edges.properties.directed || from < to ? std::pair(from, to) : std::pair(to, from);
}

}  // namespace puri::formats
