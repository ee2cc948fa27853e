#include "inputs/format/targets.hpp"

#include <cmath>

#include "inputs/format/generate.hpp"

namespace puri::formats {
namespace {

using inputs::mix;
using inputs::Policy;
using Frame = inputs::CaseRequest::Frame;

// Of small inputs, half are plainly random.
inputs::Shape shape_of(const inputs::CaseRequest& request) {
  if (request.frame != Frame::small) return inputs::shape_list[request.seed % inputs::shape_count];
  const std::uint64_t luck = mix(request.seed, 1);
  inputs::Shape shape = inputs::shape_list[luck % inputs::shape_count];
  if (luck / inputs::shape_count % 2 == 0) shape = {Policy::random};
  shape.lone = request.size == 0 && request.seed == 0 ? Policy::low : Policy::random;
  return shape;
}

bool has_any_list(const Part& part) {
  bool any = false;
  each_item(part,
            [&](const Item& item) { any = any || item.is_list() || item.pattern.size() > 1; });
  return any;
}

Policy without_repeats(Policy policy) {
  if (policy == Policy::low || policy == Policy::same) return Policy::count_up;
  if (policy == Policy::high) return Policy::count_down;
  return is_monotonic(policy) ? policy : Policy::distinct;
}

}  // namespace

bool is_list_of_tests(const Format& format, const Item& item) {
  if (item.kind != Item::Kind::group || !item.is_list() || !has_any_list(item.parts[0]))
    return false;
  const Item& first = format.items.front();
  const bool is_counted_by_t =
      item.counts[0].least.is_name_of(first.slot) && (first.name == "T" || first.name == "t");
  return is_counted_by_t || item.name == "cases" || item.name == "tests";
}

DrawTargets::DrawTargets(const Format& format, const inputs::CaseRequest& request)
    : request_(request),
      shape_(shape_of(request)),
      has_small_values_(is_small() && (request.size == 0 || mix(request.seed, 0) % 3 != 0)),
      has_lists_(has_any_list(format.items)),
      roles_(format.slot_count) {
  assign_roles(format, format.items, false);
}

void DrawTargets::assign_roles(const Format& format, const Part& part, bool is_repeated) {
  for (const Item& item : part) {
    const bool is_lone_number = item.kind == Item::Kind::number && !item.is_list() && !is_repeated;
    if (item.use == Item::Use::count ||
        (is_lone_number && (item.use == Item::Use::bound || !has_lists_)))
      roles_[item.slot] = Role::size;
    const bool has_tests = is_list_of_tests(format, item);
    if (has_tests)
      roles_[item.counts[0].least.op == Expr::Op::name ? item.counts[0].least.slot : item.slot] =
          Role::tests;
    for (const Part& inner : item.parts)
      assign_roles(format, inner, is_repeated || (item.is_list() && !has_tests));
  }
}

std::int64_t DrawTargets::small_size(const Item& item, Range bounds, std::uint64_t luck,
                                     int slack) const {
  const auto size = static_cast<std::int64_t>(request_.size) + slack * slack / 40;
  if (size == 0 && slack == 0) return request_.seed == 0 ? bounds.low : Range{1, 2}.at(luck);
  if (counts_tests(item)) return Range{1, 3}.at(luck);
  if (has_lists_)
    return Range{slack > 0 ? 1 : (size + 1) / 2, std::max<std::int64_t>(size, 2)}.at(luck);
  // Where there are few values, the seeds go through all of them.
  constexpr std::uint64_t few_values = 290;
  if (slack == 0 && bounds.width() < few_values)
    return bounds.at(item.slot == 0 ? request_.seed : luck);
  if (has_small_values_) return inputs::within_reach(bounds, 2 + 2 * size).at(luck);
  // Every number of digits is as likely as another.
  const Number digits =
      std::log10(1 + std::max(std::abs(Number(bounds.low)), std::abs(Number(bounds.high))));
  const auto reach = units_of(std::pow(10, digits * (luck % 1000) / 1000), 0);
  return inputs::within_reach(bounds, reach.value_or(inputs::unlimited)).at(mix(luck, 0));
}

std::int64_t DrawTargets::size(const Item& item, const Expr& high, Range bounds, std::uint64_t luck,
                               int slack) const {
  constexpr std::int64_t most_tests = 100'000;
  constexpr std::int64_t size_beside_many = 5;
  if (is_small()) return bounds.clamp(small_size(item, bounds, luck, slack));
  if (counts_tests(item)) return bounds.clamp(request_.frame == Frame::many ? most_tests : 1);
  if (request_.frame == Frame::many) return bounds.clamp(Range{1, size_beside_many}.at(luck));
  // Where numbers are all that there is, their sizes are the shapes.
  if (!has_lists_ && request_.seed % inputs::shape_count != 0 && request_.size >= 1) {
    inputs::Memory memory;
    return inputs::draw({slack > 0 || luck % 2 == 0 ? Policy::upper_half : shape_.lone}, bounds,
                        {luck}, memory);
  }
  // A bound that goes by an earlier size has been scaled already.
  const bool follows = high.has([](const Expr& part) { return part.op == Expr::Op::name; });
  const Number share =
      (follows ? 1 : std::min(request_.size, 1.0)) * std::pow(0.8L, std::max(0, slack - 3));
  const std::int64_t top =
      bounds.clamp(units_of(std::max(share * bounds.high, 1.0L), 0).value_or(bounds.high));
  // An earlier number may have to leave room for a later one, as when they must differ.
  return top - static_cast<std::int64_t>(
                   std::min<std::uint64_t>(luck % (slack + 1), Range{bounds.low, top}.width()));
}

Policy DrawTargets::policy(const Item& item, bool is_lone, int slack) const {
  const Properties& has = item.properties;
  Policy policy = slack > 0 ? Policy::random : is_lone ? shape_.lone : shape_.values;
  // Sorting them afterwards may have broken a condition.
  if (slack % 2 == 1 && has.sorted) policy = Policy::rising;
  if (slack % 2 == 1 && has.descending) policy = Policy::falling;
  return has.distinct ? without_repeats(policy) : policy;
}

Range DrawTargets::reach(const Item& item, Range bounds, std::int64_t count, int slack) const {
  constexpr int most_slack = 7;
  if (!has_small_values_ || slack > most_slack) return bounds;
  const std::int64_t room = item.properties.distinct ? 2 * count : 0;
  const auto reach = static_cast<std::int64_t>(
      2 + mix(request_.seed, 2) % (1 + 2 * static_cast<std::uint64_t>(request_.size)));
  return inputs::within_reach(
      bounds,
      units_of(static_cast<Number>(reach + room), item.decimals).value_or(inputs::unlimited));
}

}  // namespace puri::formats
