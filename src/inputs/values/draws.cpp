#include "inputs/values/draws.hpp"

#include <bit>
#include <numeric>

namespace puri::inputs {
namespace {

using Bits = std::uint64_t;

// The range is cut into as many parts as there are values, and each value keeps to its own.
Bits rising_steps(Range range, const Position& position) {
  const auto count = static_cast<Bits>(position.count);
  const Bits index = static_cast<Bits>(position.index) % count;
  const Bits part = range.size() / count;
  return part == 0 ? index * range.size() / count : index * part + position.luck % part;
}

// A shuffle that keeps only the places that it has touched.
Bits unused_steps(Range range, const Position& position, Memory& memory) {
  const Bits index = static_cast<Bits>(position.index) % range.size();
  if (index == 0 && !memory.swapped.empty()) memory.swapped = {};
  const auto at = [&](Bits place) {
    const auto moved = memory.swapped.find(place);
    return moved == memory.swapped.end() ? place : moved->second;
  };
  const Bits place = index + position.luck % (range.size() - index);
  const Bits steps = at(place);
  memory.swapped[place] = at(index);
  return steps;
}

// One of the vertices from 0 to `last`.
Bits earlier_vertex(TreeShape tree_shape, Bits last, Bits luck) {
  return tree_shape == TreeShape::path   ? last
         : tree_shape == TreeShape::star ? 0
                                         : luck % (last + 1);
}

// Past the tree, random pairs will do while few are taken. The rest are found by a sweep, and once
// each pair has come they come again the other way round.
std::pair<Bits, Bits> next_edge(const Rule& rule, Bits vertices, const Position& position,
                                Memory& memory) {
  const auto index = static_cast<Bits>(position.index);
  const auto is_new = [&](Bits from, Bits to) {
    return from != to && memory.pairs.insert(from * vertices + to).second;
  };
  if (index + 1 < vertices) {
    const Bits parent = earlier_vertex(rule.tree_shape, index, position.luck);
    is_new(parent, index + 1);
    return {parent, index + 1};
  }
  for (Bits turn = 0; turn < 8; ++turn) {
    const Bits a = mix(position.luck, 2 * turn) % vertices;
    const Bits b = mix(position.luck, 2 * turn + 1) % vertices;
    if (is_new(std::min(a, b), std::max(a, b))) return {std::min(a, b), std::max(a, b)};
  }
  const Bits square = vertices * vertices;
  while (memory.next_pair < 2 * square) {
    const Bits from = memory.next_pair % square / vertices;
    const Bits to = memory.next_pair % vertices;
    const bool is_second_sweep = memory.next_pair++ >= square;
    if ((from < to || is_second_sweep) && is_new(from, to)) return {from, to};
  }
  return {0, vertices - 1};
}

std::int64_t start_edge(const Rule& rule, Range range, const Position& position, Memory& memory) {
  const Bits vertices = std::min<Bits>(range.size(), INT32_MAX);
  auto [from, to] = next_edge(rule, vertices, position, memory);
  if (rule.scrambled) {
    Bits stride = position.shared_luck % vertices;
    while (std::gcd(stride, vertices) != 1) ++stride;
    from = (from + 1) * stride % vertices;
    to = (to + 1) * stride % vertices;
    if (mix(position.luck, 99) % 2 == 0) std::swap(from, to);
  }
  memory.partner = range.at(to);
  return range.at(from);
}

std::int64_t parent_of(const Rule& rule, Range range, const Position& position) {
  const std::int64_t last = position.index - (rule.policy == Policy::parent_after_root ? 1 : 0);
  if (last < 0) return range.low;
  return range.clamp(rule.offset + static_cast<std::int64_t>(
                                       earlier_vertex(rule.tree_shape, last, position.luck)));
}

std::int64_t mirrored_value(const Rule& rule, Range range, const Position& position) {
  if (position.row == position.column) return range.clamp(0);
  const auto [near, far] = std::minmax(position.row, position.column);
  const Range rest{range.clamp(rule.offset), range.high};
  return rest.at(mix(mix(position.shared_luck, near), far));
}

int any_bit(std::uint32_t mask, Bits luck) {
  for (Bits skip = luck % std::popcount(mask); skip > 0; --skip) mask &= mask - 1;
  return std::countr_zero(mask);
}

int symbol_of_cell(const Cells& cells, Range range, const Position& position, Memory& memory) {
  const std::uint32_t all = (1U << std::min<Bits>(range.size(), most_symbols)) - 1;
  const bool has_border = (cells.border & all) != 0;
  const int margin = has_border ? 1 : 0;
  const bool is_outer = position.row == 0 || position.column == 0 ||
                        position.row + 1 == position.height ||
                        position.column + 1 == position.width;
  if (has_border && is_outer) return std::countr_zero(cells.border);
  if (const std::uint32_t left = cells.once & all & ~memory.placed; left != 0) {
    const bool waits = cells.far_apart && memory.placed != 0 &&
                       (position.row + 1 + margin < position.height || position.height == 0 ||
                        position.column + std::popcount(left) + margin < position.width);
    if (!waits) {
      memory.placed |= 1U << std::countr_zero(left);
      return std::countr_zero(left);
    }
  }
  const std::uint32_t rare = cells.rare & all & ~cells.once;
  const std::uint32_t common = cells.common & all & ~cells.once;
  if (rare != 0 && position.luck % 10 == 0) return any_bit(rare, position.luck / 10);
  return common == 0 ? 0 : any_bit(common, position.luck / 10);
}

std::int64_t value_for_new_pair(Range range, const Position& position, Memory& memory) {
  const Bits tries = std::min<Bits>(range.size(), 200);
  for (Bits turn = 0; turn < tries; ++turn) {
    const std::int64_t value = range.at(position.luck / 2 + turn);
    if (memory.pairs.insert(mix(position.other, value)).second) return value;
  }
  return range.at(position.luck);
}

}  // namespace

Range within_reach(Range bounds, std::int64_t reach) {
  if (reach == unlimited) return bounds;
  // Bounds that lie beyond the reach still leave a few values.
  const auto spare = static_cast<std::int64_t>(std::min<Bits>(bounds.width(), reach / 2));
  return {std::max(bounds.low, std::min(-reach, bounds.high - spare)),
          std::min(bounds.high, std::max(reach, bounds.low + spare))};
}

std::int64_t draw(const Rule& rule, Range range, const Position& position, Memory& memory) {
  const Bits luck = position.luck;
  const std::int64_t other = position.other;
  const Bits offset = static_cast<Bits>(rule.offset);
  switch (rule.policy) {
    case Policy::low:
      return range.low;
    case Policy::high:
      return range.high;
    case Policy::extremes:
      return luck % 2 == 0 ? range.low : range.high;
    case Policy::same:
      return range.at(position.shared_luck);
    case Policy::few:
      return range.at(mix(position.shared_luck, luck % 3));
    case Policy::lower_half:
      return range.at(luck % std::max<Bits>(range.size() / 2, 1));
    case Policy::upper_half:
      return range.at(range.width() - luck % std::max<Bits>(range.size() / 2, 1));
    case Policy::rising:
      return range.at(rising_steps(range, position));
    case Policy::falling:
      return range.at(range.width() - rising_steps(range, position));
    case Policy::count_up:
      return range.at(offset + position.index);
    case Policy::count_down:
      return range.at(range.width() - (offset + position.index) % range.size());
    case Policy::distinct:
      return range.at(unused_steps(range, position, memory));
    case Policy::parent:
    case Policy::parent_after_root:
      return parent_of(rule, range, position);
    case Policy::edge_start:
      return start_edge(rule, range, position, memory);
    case Policy::mirrored:
      return mirrored_value(rule, range, position);
    case Policy::cells:
      return range.at(symbol_of_cell(rule.cells, range, position, memory));
    case Policy::above:
      return other >= range.high ? range.high : Range{range.clamp(other + 1), range.high}.at(luck);
    case Policy::below:
      return other <= range.low ? range.low : Range{range.low, range.clamp(other - 1)}.at(luck);
    case Policy::apart:
      return range.at(luck / 2 + (range.at(luck / 2) == other ? 1 : 0));
    case Policy::edge_end:
      return range.clamp(other);
    case Policy::equal:
      return range.clamp(static_cast<std::int64_t>(static_cast<Bits>(other) + offset));
    case Policy::split:
      return (position.index < other) == (offset == 0) ? range.low : range.high;
    case Policy::new_pair:
      return value_for_new_pair(range, position, memory);
    default:
      return range.at(luck);
  }
}

}  // namespace puri::inputs
