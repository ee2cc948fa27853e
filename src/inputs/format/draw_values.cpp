// The part of the InputGenerator that chooses single numbers, words and edges.
#include <cmath>

#include "inputs/format/generate.hpp"
#include "inputs/format/generator.hpp"
#include "inputs/format/sequences.hpp"
#include "inputs/validator/spelling.hpp"

namespace puri::formats {
namespace {

std::uint64_t hash_of(const Value& value) {
  std::uint64_t hash =
      inputs::mix(value.number, value.word.empty() ? 0 : std::hash<std::string>()(value.word));
  for (const Value& inner : value.items) hash = inputs::mix(hash, hash_of(inner));
  return hash;
}

// With few letters, words that are alike, or read the same both ways, come by chance.
void keep_few_letters(inputs::Pattern& pattern, std::size_t most) {
  for (inputs::Form& form : pattern) {
    for (inputs::Piece& piece : form) {
      if (piece.most > 1 && piece.characters.size() > inputs::most_symbols)
        piece.characters.resize(most);
    }
  }
}

}  // namespace

bool InputGenerator::accepts(const Item& item, const Value& value) {
  if (++scope_.steps > most_steps_) throw Spent();
  const Series& series = series_[item.slot];
  if (item.properties.distinct && series.seen.contains(hash_of(value))) return false;
  if (series.quota && !series.quota->term->is_name_of(item.slot)) {
    const Number rows_left =
        std::max<Number>(1, static_cast<Number>(series.position.count - scope_.row + 1));
    if (scope_.number(*series.quota->term) > series.quota->most / rows_left) return false;
  }
  return scope_.first_broken(item.each) == nullptr;
}

void InputGenerator::take(const Item& item, const Value& value) {
  Series& series = series_[item.slot];
  if (item.properties.distinct) series.seen.insert(hash_of(value));
  constexpr std::size_t most_remembered = 20;
  if (item.kind == Item::Kind::pattern && series.words.size() < most_remembered)
    series.words.push_back(value.word);
  ++series.position.index;
  if (item.kind != Item::Kind::group)
    count_values(item, 1 + static_cast<Number>(value.word.size()) / 5);
  if (item.is_list() && series.quota) use_up(*series.quota);
}

void InputGenerator::use_up(Quota& quota) {
  const Number used = scope_.number(*quota.term).value_or(0);
  quota.least -= used;
  quota.most -= used;
}

void InputGenerator::propose_edge(const Item& item, Edges& edges, int turn,
                                  std::pair<std::int64_t, std::int64_t>& ends) {
  const Properties& has = item.properties;
  const inputs::Shape& shape = targets_.shape();
  constexpr int lucky_turns = 8;
  if (turn % 2 == 1) {
    std::swap(ends.first, ends.second);
  } else if (!has.is_graph() && shape.spans_all) {
    ends = {edges.vertices.low, edges.vertices.high};
  } else if (!has.tree && !has.connected && !shape.tree_shape && turn < lucky_turns) {
    ends.first = edges.vertices.at(luck());
    ends.second = edges.vertices.at(luck());
  } else {
    // Its own memory has none of the edges that chance gave.
    for (std::size_t repeats = 0; repeats <= edges.seen.size(); ++repeats) {
      ends.first =
          inputs::draw(edges.rule, edges.vertices, {luck(), seed_, edges.proposed++}, edges.memory);
      ends.second = edges.memory.partner;
      const bool is_turned = !has.directed && ends.first > ends.second;
      if (!edges.seen.contains(is_turned ? std::pair(ends.second, ends.first) : ends)) break;
      if (++scope_.steps > most_steps_) throw Spent();
    }
  }
  const auto member = has.is_graph() ? &Series::dictated : &Series::suggested;
  series_[item.parts[0][0].slot].*member = ends.first;
  series_[item.parts[0][1].slot].*member = ends.second;
}

// It leaves enough for the values that follow, and takes at most twice its share.
Range InputGenerator::within_quota(Series& series, Range bounds) {
  const Quota& quota = series.quota.value();
  const std::int64_t done = series.position.width > 0 ? series.position.index : scope_.row - 1;
  const Number others = std::max<Number>(0, static_cast<Number>(series.position.count - done - 1));
  const Number low = std::max<Number>(bounds.low, quota.least - others * bounds.high);
  const Number share = bounds.low + 2 * std::ceil(quota.most / (others + 1) - bounds.low);
  const Number high =
      std::min({Number(bounds.high), quota.most - others * bounds.low, std::max(low, share)});
  return {units_of(low, 0).value_or(INT64_MAX), units_of(high, 0).value_or(INT64_MIN)};
}

std::int64_t InputGenerator::wanted_number(const Item& item, Range bounds) {
  Series& series = series_[item.slot];
  if (const auto suggested = std::exchange(series.suggested, std::nullopt))
    return bounds.clamp(*suggested);
  if (targets_.is_size(item)) {
    const std::int64_t size = targets_.size(item, item.high, bounds, luck(), slack_);
    is_full_ = is_full_ && (targets_.counts_tests(item) ||
                            Range{size, bounds.high}.width() <= std::min<unsigned>(slack_, 3));
    return size;
  }
  inputs::Position& position = series.position;
  position.luck = luck();
  position.row = scope_.row - 1;
  position.column = scope_.column - 1;
  position.count = std::max<std::int64_t>(position.count, 1);
  inputs::Rule rule{targets_.policy(item, series.is_lone, slack_)};
  const bool has_few_values = bounds.width() < inputs::most_symbols;
  if (position.index == 0) symbols_.clear();
  for (std::uint64_t i = 0;
       position.index == 0 && i <= std::min<std::uint64_t>(bounds.width(), inputs::most_symbols);
       ++i)
    symbols_.push_back(bounds.at(i));
  if (item.counts.size() == 2 && has_few_values && slack_ == 0 && !item.properties.distinct &&
      targets_.shape().grid != inputs::Grid::as_values) {
    std::string symbols(bounds.size(), '?');
    symbols[bounds.clamp(0) - bounds.low] = '0';
    return inputs::draw(inputs::grid_rule(rule, symbols, targets_.shape().grid), bounds, position,
                        series.memory);
  }
  const Range reach = targets_.reach(item, bounds, position.count, slack_);
  // The memory of a shuffle holds only for one range.
  if (rule.policy == inputs::Policy::distinct &&
      (bounds.low != series.bounds.low || bounds.high != series.bounds.high))
    series.memory = {};
  return reach.clamp(inputs::draw(rule, reach, position, series.memory));
}

bool InputGenerator::number(const Item& item, Value& value) {
  Series& series = series_[item.slot];
  std::optional<Range> bounds = scope_.bounds(item);
  if (bounds && bounds->low <= bounds->high && series.quota &&
      series.quota->term->is_name_of(item.slot))
    bounds = within_quota(series, *bounds);
  const auto dictated = std::exchange(series.dictated, std::nullopt);
  if (!bounds || bounds->low > bounds->high) return fail(item);
  const auto tries = [&](std::int64_t number) {
    value.number = number;
    return accepts(item, value);
  };
  const std::int64_t wanted = dictated ? *dictated : wanted_number(item, *bounds);
  series.bounds = *bounds;
  if (bounds->clamp(wanted) == wanted && tries(wanted)) return true;
  const bool stays_close =
      targets_.is_size(item) || (targets_.has_small_values() && luck() % 2 == 0);
  return (!dictated &&
          find_number(scope_, {tries, item.each, *bounds}, wanted, stays_close, luck())) ||
         fail(item);
}

std::string InputGenerator::text_for(const Item& item, inputs::Pattern pattern, int slack) {
  // Where `+` or `*` gives no bound.
  constexpr std::int64_t usual_longest = 100;
  Series& series = series_[item.slot];
  Range lengths = inputs::lengths_of(pattern);
  if (lengths.high >= inputs::endless && lengths.low < inputs::endless) {
    lengths.high = lengths.low + usual_longest;
    is_full_ = false;
  }
  // A line cannot show an empty word among others.
  if (!item.starts_line || item.is_list()) lengths.low = lengths.clamp(1);
  const bool is_any_length =
      slack > 0 || (!series.is_lone && !targets_.is_small() && seed_ % 2 == 1);
  const Expr& longest =
      item.pattern.size() > 1 ? item.pattern[item.pattern.size() - 2].length.value() : item.high;
  std::int64_t length =
      targets_.size(item, series.is_lone ? longest : Expr{Expr::Op::name}, lengths, luck(), 0);
  if (is_any_length) length = Range{lengths.low, lengths.clamp(length + slack / 4)}.at(luck());
  is_full_ = is_full_ && (!series.is_lone || length == lengths.high);
  if (values_ + static_cast<Number>(length) / 5 > most_values) throw TooLarge{&item};
  scope_.steps += length;
  if (is_rehearsal_ && item.each.empty()) {
    count_values(item, static_cast<Number>(length) / 5);
    return "";
  }

  const std::string letters(inputs::main_characters(pattern));
  symbols_.assign(letters.begin(), letters.end());
  if (targets_.has_small_values() && slack == 0)
    keep_few_letters(pattern, 2 + inputs::mix(seed_, 3) % 3);
  constexpr int spelling_slack = 12;
  inputs::Rule rule{targets_.shape().values};
  if (slack > 0 || item.properties.distinct || rule.policy == inputs::Policy::distinct)
    rule.policy = item.properties.distinct && slack > spelling_slack ? inputs::Policy::distinct
                                                                     : inputs::Policy::random;
  if (slack == 0 && !series.is_lone && letters.size() <= inputs::most_symbols && !letters.empty() &&
      !item.properties.distinct && targets_.shape().grid != inputs::Grid::as_values)
    rule = inputs::grid_rule(rule, letters, targets_.shape().grid);
  inputs::Position position = series.position;
  position.luck = luck();
  position.row = scope_.row - 1;
  position.count = std::max<std::int64_t>(position.count, 1);
  return inputs::draw_text(rule, pattern, length, position, series.memory);
}

bool InputGenerator::pick(const Item& item, Value& value) {
  Series& series = series_[item.slot];
  const auto size = static_cast<std::int64_t>(scope_.size_of(*item.source));
  if (size == 0) return fail(item);
  series.position.luck = luck();
  series.position.count = std::max<std::int64_t>(series.position.count, 1);
  const Range places{0, size - 1};
  const inputs::Rule rule{targets_.policy(item, series.is_lone, slack_)};
  if (std::exchange(series.bounds, places).high != places.high) series.memory = {};
  const std::int64_t first =
      places.clamp(inputs::draw(rule, places, series.position, series.memory));
  for (std::int64_t i = 0; i < size; ++i) {
    value = scope_.item_of(*item.source, (first + i) % size);
    if (accepts(item, value)) return true;
  }
  return fail(item);
}

// Names come again in real inputs, and hardly ever by chance. The rows of a picture are no names.
const std::string* InputGenerator::earlier_word(const Item& item) {
  const Series& series = series_[item.slot];
  const bool is_picture = symbols_.size() <= inputs::most_symbols;
  const bool has_repeats = inputs::mix(seed_, 5) % 3 != 0;
  if (series.words.empty() || item.properties.distinct || is_picture || !has_repeats ||
      targets_.shape().values != inputs::Policy::random || luck() % 2 == 0)
    return nullptr;
  return &series.words[luck() % series.words.size()];
}

bool InputGenerator::word(const Item& item, Value& value) {
  constexpr int most_turns = 40;
  Series& series = series_[item.slot];
  for (int turn = 0; turn < most_turns; ++turn) {
    if (item.kind == Item::Kind::choice) {
      series.position.luck = luck();
      series.position.count = std::max<std::int64_t>(series.position.count, 1);
      const inputs::Rule rule{slack_ + turn > 0 || series.is_lone ? inputs::Policy::random
                                                                  : targets_.shape().values};
      const Range indexes{0, std::ssize(item.words) - 1};
      value = chosen(
          item.words[indexes.clamp(inputs::draw(rule, indexes, series.position, series.memory))]);
      if (series.position.index == 0) symbols_.clear();
      for (std::size_t i = 0; series.position.index == 0 && i < item.words.size(); ++i)
        symbols_.push_back(integer_in(item.words[i]).value_or(item.words[i][0]));
    } else {
      const inputs::Pattern* pattern = scope_.pattern(item);
      if (pattern == nullptr) break;
      const auto copy = turn == 1 ? word_in_equation(scope_, item) : std::nullopt;
      value.word = copy ? *copy : text_for(item, *pattern, slack_ + turn);
      const std::string* earlier = turn == 0 ? earlier_word(item) : nullptr;
      if (earlier != nullptr && fits(*pattern, *earlier)) value.word = *earlier;
      if (item.properties.balanced) value.word = balanced(std::move(value.word));
      if (item.properties.balanced && !is_rehearsal_ && !fits(*pattern, value.word)) continue;
    }
    if (accepts(item, value)) return true;
  }
  return fail(item);
}

}  // namespace puri::formats
