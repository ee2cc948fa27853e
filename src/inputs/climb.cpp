#include "inputs/climb.hpp"

#include <bit>
#include <cmath>

#include "inputs/pattern.hpp"

namespace puri::inputs {
namespace {

// Where the bounds say nothing, a check may still do so below these.
constexpr std::int64_t most_turns = 1'000'001;
constexpr std::int64_t most_length = 5'000'001;
constexpr std::int64_t most_count = 30'000'000;

std::int64_t bound_of(const Transcript& run, const Dimension& dimension) {
  if (dimension.kind == Dimension::Kind::turns) return most_turns;
  const std::int64_t high = run.facts(dimension.site).high;
  if (dimension.kind == Dimension::Kind::magnitude) return high;
  return std::min(high, dimension.kind == Dimension::Kind::length ? most_length : most_count);
}

bool is_at_bound(const Tried& valid, const Dimension& dimension) {
  return size_reached(valid.plan, valid.run, dimension) >= bound_of(valid.run, dimension);
}

Plan resized(Plan plan, const Dimension& dimension, std::int64_t size) {
  size_in(plan, dimension) = size;
  plan.redraws.clear();
  return plan;
}

// Whether the first check that failed came straight after a size, so that no other values could
// have passed it. A check on the turns of a loop may stand anywhere in the loop.
bool fails_on_size(const Tried& tried, const Dimension& dimension) {
  if (tried.run.failures.empty() || tried.run.recent.empty()) return false;
  const Site last = tried.run.recent.front();
  const Rule rule = rule_in(tried.plan, last);
  if (dimension.kind == Dimension::Kind::turns) {
    const std::int64_t turns = tried.run.facts(dimension.site).reads - 1;
    return turns > 0 && turns % 10 == 0;
  }
  const bool is_size = rule.is_count || rule.policy == Policy::high || rule.length_of != 0;
  return last == dimension.site || is_size || tried.run.facts(last).reads == 1;
}

// The largest size at which the run passes for as long as it is followed.
std::int64_t bisect(Search& search, const Plan& plan, const Dimension& dimension, std::int64_t good,
                    std::int64_t bad, bool is_exact) {
  while (bad - good > (is_exact ? 1 : 1 + good / 4) && !search.is_spent()) {
    const auto middle = bad / 4 > good + 1 ? std::llround(std::sqrt(1.0 * (good + 1) * bad))
                                           : good + (bad - good) / 2;
    Plan next = resized(plan, dimension, middle);
    const Transcript run = is_exact ? search.attempt(next).run : search.settle(next).run;
    (run.is_valid() || (is_exact && run.failures.empty()) ? good : bad) = middle;
  }
  return good;
}

// Bisection takes it that all below a valid size is valid, which an even size or a power is not.
std::int64_t largest_passing(Search& search, const Tried& valid, const Dimension& dimension,
                             const Tried& failed, std::int64_t wanted) {
  const std::int64_t good = size_reached(valid.plan, valid.run, dimension);
  if (dimension.kind == Dimension::Kind::turns) return failed.run.facts(dimension.site).reads - 1;
  Plan plan = valid.plan;
  // If the size is read once, the check on it has passed soon after where it failed before.
  const bool is_early = failed.run.facts(dimension.site).reads == 1;
  if (is_early && dimension.kind != Dimension::Kind::length)
    plan.most_bytes = failed.run.bytes + 1000;
  const auto passes = [&](std::int64_t size) {
    return size > good && search.attempt(resized(plan, dimension, size)).run.failures.empty();
  };
  const auto power = static_cast<std::int64_t>(std::bit_floor(static_cast<std::uint64_t>(wanted)));
  for (const std::int64_t size : {wanted - 1, wanted - 2, wanted - 3}) {
    if (passes(size)) return size;
  }
  if (passes(power) && !passes(power + 1) && !passes(power + 2)) return power;
  if (!passes(good + 1) && !passes(good + 2)) return good;
  return bisect(search, plan, dimension, good, wanted, true);
}

}  // namespace

Summit raise(Search& search, Tried valid, const Dimension& dimension, std::int64_t wanted,
             const Leads& leads) {
  wanted = std::min(wanted, bound_of(valid.run, dimension));
  const std::int64_t good = size_reached(valid.plan, valid.run, dimension);
  if (good >= wanted) return {std::move(valid)};
  if (search.is_spent()) return {std::move(valid), false, true};
  Tried first = search.attempt(resized(valid.plan, dimension, wanted));
  if (first.run.is_valid()) return {std::move(first)};

  const bool is_limit = fails_on_size(first, dimension);
  const bool is_text = dimension.kind == Dimension::Kind::length;
  // Other values may pass where a text or a lone number did not.
  if (!is_limit || is_text || dimension.kind == Dimension::Kind::magnitude) {
    Tried mended = is_limit && is_text ? search.settle(first.plan)
                                       : repair(search, first.plan, leads, false);
    const bool kept = size_reached(mended.plan, mended.run, dimension) >= wanted;
    if (mended.run.is_valid() && kept) return {std::move(mended)};
  }
  std::int64_t size = wanted;
  if (is_limit) size = largest_passing(search, valid, dimension, first, wanted);
  if (size <= good) return {std::move(valid), true, true};
  if (is_limit) {
    Tried highest = repair(search, resized(valid.plan, dimension, size), leads, false);
    if (highest.run.is_valid()) return {std::move(highest), true, true};
  }
  size = bisect(search, valid.plan, dimension, good, size, false);
  Tried lower = size > good ? search.settle(resized(valid.plan, dimension, size)) : valid;
  return {std::move(lower.run.is_valid() ? lower : valid), false, true};
}

Summit climb(Search& search, Tried valid, const Dimensions& dimensions, const Leads& leads) {
  Summit summit{std::move(valid)};
  // Each level is cheap beside the next, and shows the checks that the last one passed by luck.
  for (const std::int64_t level : {std::int64_t{40}, std::int64_t{1000}, unlimited}) {
    Plan plan = summit.valid.plan;
    for (const Dimension& dimension : dimensions) {
      const bool is_bounded = dimension.kind != Dimension::Kind::turns &&
                              summit.valid.run.facts(dimension.site).high < most_count;
      std::int64_t& size = size_in(plan, dimension);
      size = std::max(size, is_bounded ? level
                                       : std::min(level, bound_of(summit.valid.run, dimension)));
    }
    Tried all = search.settle(plan);
    const auto blocks = [&](const Dimension& any) { return fails_on_size(all, any); };
    if (!all.run.is_valid() && !std::ranges::any_of(dimensions, blocks))
      all = repair(search, plan, leads, false);
    if (all.run.is_valid()) {
      summit = {std::move(all)};
      continue;
    }
    // A size may be bounded by one that comes later, so they get a second turn.
    for (int turn = 0; turn < (dimensions.size() > 1 ? 2 : 1); ++turn) {
      const bool had_grown = turn == 0 || summit.was_stopped;
      if (!had_grown) break;
      summit.is_full = true;
      summit.was_stopped = false;
      for (const Dimension& dimension : dimensions) {
        Summit raised = raise(search, std::move(summit.valid), dimension, level, leads);
        summit = {std::move(raised.valid), summit.is_full && raised.is_full,
                  summit.was_stopped || raised.was_stopped};
      }
    }
  }
  // A repair may have tied one size to another.
  const auto is_short = [&](const Dimension& dimension) {
    const Rule rule = rule_in(summit.valid.plan, dimension.site);
    const bool follows = rule.length_of != 0 || rule.policy == Policy::equal;
    return !follows && !is_at_bound(summit.valid, dimension);
  };
  if (!summit.was_stopped && std::ranges::any_of(dimensions, is_short)) summit.is_full = false;
  return summit;
}

bool is_open(Search& search, const Tried& valid, const Dimension& dimension) {
  const std::int64_t high = valid.run.facts(dimension.site).high;
  const bool is_length = dimension.kind == Dimension::Kind::length;
  if (dimension.kind == Dimension::Kind::magnitude ||
      (dimension.kind != Dimension::Kind::turns && high < (is_length ? endless : most_count)))
    return false;
  Plan plan = resized(valid.plan, dimension, bound_of(valid.run, dimension));
  if (dimension.kind == Dimension::Kind::count) plan.most_bytes = 10'000;
  if (is_length) plan.most_bytes = most_length + 1000;
  return search.attempt(std::move(plan)).run.failures.empty();
}

}  // namespace puri::inputs
