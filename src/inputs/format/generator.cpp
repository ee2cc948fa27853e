#include "inputs/format/generator.hpp"

#include "inputs/format/check.hpp"
#include "inputs/format/generate.hpp"
#include "inputs/format/sequences.hpp"

namespace puri::formats {
namespace {

// Two numbers with one upper bound that goes by a name, such as `u 1..N, v 1..N`.
bool looks_like_edges(const Item& item) {
  if (item.parts.size() != 1 || item.parts[0].size() < 2) return false;
  const Item& from = item.parts[0][0];
  const Item& to = item.parts[0][1];
  return !from.is_list() && !to.is_list() && from.high.op == Expr::Op::name &&
         to.high.is_name_of(from.high.slot) && from.decimals == 0 && to.decimals == 0;
}

// The latest name in a term decides it.
Slot last_slot_in(const Expr& term) {
  Slot last = 0;
  (void)term.has([&](const Expr& part) {
    if (part.op == Expr::Op::name) last = std::max(last, part.slot);
    return false;
  });
  return last;
}

void sort_by(const Properties& has, std::vector<Value>& values, const auto& key) {
  if (!has.sorted && !has.descending) return;
  std::ranges::stable_sort(values, [&](const Value& a, const Value& b) {
    return has.sorted ? std::is_lt(compare(key(a), key(b))) : std::is_gt(compare(key(a), key(b)));
  });
}

}  // namespace

InputGenerator::InputGenerator(const Format& format, const inputs::CaseRequest& request,
                               std::int64_t most_steps, bool is_rehearsal)
    : format_(format),
      targets_(format, request),
      scope_(format.slot_count),
      series_(format.slot_count),
      seed_(request.seed),
      most_steps_(most_steps),
      is_rehearsal_(is_rehearsal) {
  is_full_ = request.frame == inputs::CaseRequest::Frame::largest && request.size >= 1;
}

bool InputGenerator::draw(Value& input, int slack) {
  constexpr int most_failures = 100;
  slack_ = slack;
  values_ = 0;
  advised_.reset();
  series_.assign(format_.slot_count, {});
  scope_.forget();
  return row(format_.items, input, most_failures);
}

void InputGenerator::count_values(const Item& item, Number more) {
  values_ += more;
  if (values_ > most_values) throw TooLarge{&item};
  if (++scope_.steps > most_steps_) throw Spent();
}

bool InputGenerator::fail(const Item& item) {
  culprit_ = &item;
  return false;
}

bool InputGenerator::advise(const Expr& expr, std::int64_t value, bool keeps_full) {
  if (expr.op != Expr::Op::name) return false;
  Series& series = series_[expr.slot];
  if (value < series.bounds.low || value > series.bounds.high) return false;
  series.dictated = value;
  advised_ = expr.slot;
  is_full_ = is_full_ && keeps_full;
  return true;
}

// After a failure it goes back to the start of the line, and every fourth time to that of the part.
bool InputGenerator::row(const Part& part, Value& value, int most_failures) {
  constexpr int most_advice = 6;
  const int outer_slack = slack_;
  value.items.assign(part.size(), {});
  std::vector<Number> values_before(part.size());
  int failures = 0;
  int advice = 0;
  for (std::size_t next = 0, hardest = 0; next < part.size();) {
    if (next > hardest) slack_ = outer_slack;
    values_before[next] = values_;
    if (whole(part[next], value.items[next])) {
      ++next;
      continue;
    }
    hardest = std::max(hardest, next);
    const auto advised = std::ranges::find(part, advised_, &Item::slot);
    if (advised_ && advised == part.end()) break;
    if (std::exchange(advised_, std::nullopt)) {
      next = advised - part.begin();
      if (++advice <= most_advice) {
        values_ = values_before[next];
        continue;
      }
      series_[advised->slot].dictated.reset();
    }
    if (++failures > most_failures) break;
    advice = 0;
    slack_ = outer_slack + failures;
    while (next > 0 && (failures % 4 == 0 || !part[next].starts_line)) --next;
    values_ = values_before[next];
  }
  slack_ = outer_slack;
  return !advised_ && failures <= most_failures;
}

void InputGenerator::start_series(const Item& item) {
  const bool is_lone = series_[item.slot].is_lone && !item.is_list();
  if (item.is_list()) series_[item.slot] = {.position = {.shared_luck = luck()}, .is_lone = false};
  for (const Part& part : item.parts) {
    for (const Item& field : part)
      series_[field.slot] = {.position = {.shared_luck = luck()},
                             .is_lone = is_lone || is_list_of_tests(format_, item)};
  }
  for (const auto& [sum, allowed] : totals_of(scope_, item, Expr::Op::sum)) {
    const Expr& term = sum->parts[0];
    std::optional<Quota>& quota = series_[last_slot_in(term)].quota;
    const Quota old = quota.value_or(Quota{&term, INT64_MIN, INT64_MAX});
    quota = {&term, std::max<Number>(old.least, allowed.low),
             std::min<Number>(old.most, allowed.high)};
  }
}

bool InputGenerator::whole(const Item& item, Value& value) {
  value = {};
  scope_.bind(item, value);
  if (item.is_list() || item.kind == Item::Kind::group) start_series(item);
  if (!list(item, value, 0)) return false;
  if (is_rehearsal_) return true;
  if (item.is_list()) arrange(item, value);
  if (item.whole.empty()) return true;
  adjust_counts(scope_, item, value, symbols_, luck());
  scope_.bind(item, value);
  return scope_.first_broken(item.whole) == nullptr || fail(item);
}

// A graph may need more edges than it has been given, or have no room for so many.
bool InputGenerator::has_room(const Item& item, std::int64_t length, std::optional<Edges>& edges) {
  const Properties& has = item.properties;
  const inputs::Shape& shape = targets_.shape();
  if (!has.is_graph() &&
      (!looks_like_edges(item) || slack_ > 0 || (!shape.tree_shape && !shape.spans_all)))
    return true;
  const auto vertices = scope_.vertices(item);
  if (!vertices || vertices->low > vertices->high) return length == 0;
  const bool is_scrambled =
      slack_ == 0 && (shape.scrambled || (targets_.is_small() && !shape.tree_shape));
  edges = {*vertices,
           {.policy = inputs::Policy::edge_start,
            .tree_shape = shape.tree_shape.value_or(inputs::TreeShape::anywhere),
            .scrambled = is_scrambled}};
  const Number joins = vertices->width();
  const Number least = has.tree || has.connected ? joins : 0;
  const Number most = has.tree     ? joins
                      : has.simple ? joins * (joins + 1) / (has.directed ? 1 : 2)
                                   : length;
  if (length >= least && length <= most) return true;
  const auto fitting = units_of(length < least ? least : most, 0);
  if (fitting && advise(item.counts[0].least, *fitting, true)) return false;
  if (length < least) advise(item.parts[0][1].high, vertices->at(length), true);
  return false;
}

bool InputGenerator::list(const Item& item, Value& value, std::size_t level) {
  if (level == item.counts.size()) return element(item, value, nullptr);
  const Count& count = item.counts[level];
  const auto lengths = scope_.lengths(count);
  if (!lengths) return fail(item);
  const std::int64_t length =
      count.most ? targets_.size(item, *count.most, *lengths, luck(), slack_) : lengths->low;
  is_full_ = is_full_ && (length == lengths->high || targets_.counts_tests(item));
  if (length > most_values) throw TooLarge{&item};
  std::optional<Edges> edges;
  if (!has_room(item, length, edges)) return fail(item);

  inputs::Position& position = series_[item.slot].position;
  std::int64_t& side = level == 0 ? position.height : position.width;
  side = length;
  position.count = level == 0 ? length : length * position.height;
  for (const Part& part : item.parts) {
    for (const Item& field : part)
      series_[field.slot].position.count = series_[field.slot].position.height = length;
  }
  Indexes indexes(scope_);
  const Number before = values_;
  const bool is_last_level = level + 1 == item.counts.size();
  value.items.reserve(is_rehearsal_ ? 1 : length);
  for (std::int64_t i = 0; i < length; ++i) {
    indexes.set(level, i);
    Value& inner = value.items.emplace_back();
    if (!(is_last_level ? element(item, inner, edges ? &*edges : nullptr)
                        : list(item, inner, level + 1))) {
      // It has most likely run out of values that differ.
      if (!advised_ && i > 0 && (item.each.empty() || slack_ > 2)) advise(count.least, i, false);
      return false;
    }
    if (!is_rehearsal_) continue;
    count_values(item, (values_ - before) * static_cast<Number>(length - 1));
    break;
  }
  return true;
}

bool InputGenerator::element(const Item& item, Value& value, Edges* edges) {
  scope_.bind_element(item, value);
  const bool is_found = item.source                       ? pick(item, value)
                        : item.kind == Item::Kind::group  ? group_row(item, value, edges)
                        : item.kind == Item::Kind::number ? number(item, value)
                                                          : word(item, value);
  if (is_found) take(item, value);
  return is_found;
}

bool InputGenerator::group_row(const Item& item, Value& value, Edges* edges) {
  constexpr int most_turns = 24;
  constexpr int most_failures = 8;
  const int outer_slack = slack_;
  const Number before = values_;
  std::pair<std::int64_t, std::int64_t> ends;
  bool is_found = false;
  for (int turn = 0, failures = 0; turn < most_turns && failures < 2 && !is_found && !advised_;
       ++turn) {
    values_ = before;
    slack_ = outer_slack + (edges != nullptr ? turn / 2 : turn);
    const bool has_ends = edges != nullptr && (turn == 0 || item.properties.is_graph());
    if (has_ends) propose_edge(item, *edges, turn, ends);
    // One kind of line throughout is a shape too.
    const bool is_uniform =
        slack_ == 0 && !targets_.is_small() && targets_.shape().values == inputs::Policy::same;
    value.number = static_cast<std::int64_t>((is_uniform ? seed_ / inputs::shape_count : luck()) %
                                             item.parts.size());
    if (!row(item.parts[value.number], value,
             has_ends && item.properties.is_graph() ? 0 : most_failures)) {
      failures += has_ends ? 0 : 1;
      continue;
    }
    is_found = accepts(item, value);
    if (is_found && item.properties.simple) {
      const auto edge = ends_of(item, value);
      is_found = edge.first != edge.second && edges != nullptr && edges->seen.insert(edge).second;
    }
    if (!is_found) fail(item);
  }
  slack_ = outer_slack;
  for (const Item& field : item.parts[value.number]) {
    Series& series = series_[field.slot];
    series.dictated.reset();
    series.suggested.reset();
    if (is_found && series.quota) use_up(*series.quota);
  }
  return is_found;
}

void InputGenerator::arrange(const Item& item, Value& value) {
  std::vector<Value>& elements = value.items;
  if (item.properties.route) join_into_route(item, value);
  if ((item.properties.is_graph() || item.properties.route) && slack_ == 0 &&
      (targets_.shape().scrambled || (targets_.is_small() && luck() % 2 == 0))) {
    for (std::size_t i = 1; i < elements.size(); ++i)
      std::swap(elements[i], elements[luck() % (i + 1)]);
  }
  sort_by(item.properties, elements, [](const Value& any) -> const Value& { return any; });
  for (std::size_t i = 0; item.parts.size() == 1 && i < item.parts[0].size(); ++i) {
    const Item& field = item.parts[0][i];
    if (!field.is_list())
      sort_by(field.properties, elements,
              [&](const Value& any) -> const Value& { return any.items[i]; });
  }
  put_in_turn(item, value);
  for (std::size_t i = 0; item.properties.symmetric && i < elements.size(); ++i) {
    for (std::size_t j = 0;
         j < std::min(i, elements[i].items.size()) && i < elements[j].items.size(); ++j)
      elements[i].items[j] = elements[j].items[i];
  }
}

}  // namespace puri::formats
