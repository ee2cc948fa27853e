#include "inputs/validator/largest.hpp"

#include <bit>
#include <cmath>
#include <set>

#include "inputs/values/pattern.hpp"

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

// An even size may be one short, and a satisfy may have tied one size to another.
bool has_reached(const PlanRun& valid, const Dimension& dimension, std::int64_t wanted) {
  const Rule rule = rule_in(valid.plan, dimension.site);
  return rule.length_of != 0 || rule.policy == Policy::equal ||
         size_reached(valid.plan, valid.run, dimension) >=
             std::min(wanted, bound_of(valid.run, dimension)) -
                 (rule.parity == Parity::any ? 0 : 1);
}

Plan resized(Plan plan, const Dimension& dimension, std::int64_t size) {
  size_in(plan, dimension) = size;
  drop_late_redraws(plan);
  return plan;
}

// Whether the first check that failed came straight after a size, so that no other values could
// have passed it. A check on the turns of a loop may stand anywhere in the loop.
bool fails_on_size(const PlanRun& tried, const Dimension& dimension) {
  if (tried.run.failures.empty() || tried.run.recent.empty()) return false;
  const Site last = tried.run.recent.front();
  const Rule rule = rule_in(tried.plan, last);
  if (dimension.kind == Dimension::Kind::turns) {
    const std::int64_t turns = tried.run.facts(dimension.site).reads - 1;
    return turns > 0 && turns % 10 == 0;
  }
  const auto is_governed = [&](Site site) {
    return std::ranges::count(dimension.governs, site) > 0;
  };
  const auto since = std::ranges::find(tried.run.recent, dimension.site);
  // The sizes of its items may have a bound on their sum, unless they are single characters.
  const SiteFacts& item = tried.run.facts(last);
  return rule.is_count || std::none_of(tried.run.recent.begin(), since, is_governed) ||
         (item.kind == SiteKind::text && item.high > 1 && tried.run.failures.front().end > 1000);
}

// The largest size at which the run passes for as long as it is followed.
std::int64_t bisect(Search& search, const Plan& plan, const Dimension& dimension, std::int64_t good,
                    std::int64_t bad, bool is_exact) {
  while (bad - good > (is_exact ? 1 : 1 + good / 4) && !search.is_spent()) {
    const auto middle = bad / 4 > good + 1 ? std::llround(std::sqrt(1.0 * (good + 1) * bad))
                                           : good + (bad - good) / 2;
    Plan next = resized(plan, dimension, middle);
    const Transcript run = is_exact ? search.attempt(next).run : search.settle(next).run;
    if (run.is_valid() || (is_exact && run.failures.empty())) {
      good = middle;
    } else {
      bad = middle;
    }
  }
  return good;
}

// Bisection takes it that all below a valid size is valid, which an even size or a power is not.
std::int64_t largest_passing(Search& search, const PlanRun& valid, const Dimension& dimension,
                             const PlanRun& failed, std::int64_t wanted) {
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
  // A number may have to be prime.
  const bool is_alone = dimension.kind == Dimension::Kind::magnitude && failed.run.bytes < 100;
  for (std::int64_t less = 1; less <= (is_alone ? 80 : 3); ++less) {
    if (passes(wanted - less)) return wanted - less;
  }
  if (passes(power) && !passes(power + 1) && !passes(power + 2)) return power;
  if (!passes(good + 1) && !passes(good + 2)) return good;
  return bisect(search, plan, dimension, good, wanted, true);
}

// A sum of many numbers may have to fit in 64 bits, as each of them does.
std::optional<PlanRun> with_modest_numbers(Search& search, const PlanRun& failed) {
  constexpr std::int64_t modest = 1'000'000'000'000;
  Plan plan = failed.plan;
  for (const SiteFacts& facts : failed.run.sites) {
    if (facts.kind == SiteKind::number && facts.reads > 1 && facts.largest > modest)
      size_in(plan, {facts.site}) = modest;
  }
  if (plan.rules == failed.plan.rules) return std::nullopt;
  return search.settle(std::move(plan));
}

std::size_t checks_failed(const PlanRun& tried) {
  std::set<int> checks;
  for (const Failure& failure : tried.run.failures) checks.insert(failure.check);
  return checks.size();
}

// Each try of a large input is costly. What fails there only now and then, as when two values meet,
// fails as well in a small input with few values to choose from.
PlanRun repair_large(Search& search, Plan plan, const SourceHints& hints) {
  constexpr std::int64_t few_items = 20;
  constexpr std::int64_t few_values = 24;
  PlanRun settled = search.settle(plan);
  if (settled.run.is_valid()) return settled;
  if (auto modest = with_modest_numbers(search, settled);
      modest && checks_failed(*modest) < checks_failed(settled)) {
    if (modest->run.is_valid()) return std::move(*modest);
    plan = modest->plan;
  }
  if (settled.run.bytes > 50'000 && !settled.run.failures.empty()) {
    Plan crowded = plan;
    for (auto& [site, rule] : crowded.rules) {
      const bool is_text = settled.run.facts(site).kind == SiteKind::text;
      rule.reach = std::min(rule.reach, rule.is_count ? few_items : is_text ? 1 : few_values);
      rule.turns = std::min(rule.turns, few_items);
    }
    const PlanRun satisfied = satisfy(search, crowded, hints, false);
    if (satisfied.run.is_valid()) plan = in_shape(plan, satisfied.plan.rules);
  }
  return satisfy(search, plan, hints, false);
}

// Shorter numbers may bring an input within what can be made.
PlanRun with_short_numbers(Search& search, PlanRun tried) {
  for (const std::int64_t reach : {9999, 9}) {
    if (tried.run.end != End::too_long || !tried.run.failures.empty()) break;
    for (const SiteFacts& facts : tried.run.sites) {
      Rule rule = rule_in(tried.plan, facts.site);
      if (facts.kind == SiteKind::number && facts.reads > 100'000 && !rule.is_count)
        rule.reach = std::min(rule.reach, reach);
      tried.plan.rules[facts.site] = rule;
    }
    tried = search.attempt(std::move(tried.plan));
  }
  return tried;
}

// A satisfy may by luck have tied a count to another or to a parity, though no check on the counts
// asks for that.
bool has_needless_tie(Search& search, const PlanRun& valid) {
  return std::ranges::any_of(valid.run.sites, [&](const SiteFacts& facts) {
    Rule rule = rule_in(valid.plan, facts.site);
    const bool is_tied = rule.policy == Policy::equal || rule.parity != Parity::any;
    if (!rule.is_count || !is_tied || facts.largest >= facts.high) return false;
    rule.parity = Parity::any;
    Plan plan = valid.plan;
    plan.rules[facts.site] = choosing(rule, Policy::high);
    plan.rules[facts.site].reach = facts.largest + 1;
    const Transcript run = search.attempt(std::move(plan)).run;
    return run.failures.empty() || !rule_in(valid.plan, run.recent.front()).is_count;
  });
}

}  // namespace

LargestInput raise(Search& search, PlanRun valid, const Dimension& dimension, std::int64_t wanted,
                   const SourceHints& hints) {
  wanted = std::min(wanted, bound_of(valid.run, dimension));
  const std::int64_t good = size_reached(valid.plan, valid.run, dimension);
  if (good >= wanted) return {std::move(valid)};
  if (search.is_spent()) return {.valid = std::move(valid), .is_full = false, .was_stopped = true};
  PlanRun first = search.attempt(resized(valid.plan, dimension, wanted));
  if (first.run.is_valid()) {
    const bool is_full = has_reached(first, dimension, wanted);
    return {std::move(first), is_full};
  }

  const bool is_limit = fails_on_size(first, dimension);
  const bool is_text = dimension.kind == Dimension::Kind::length;
  // Other values may pass where a text or a lone number did not.
  if (!is_limit || is_text || dimension.kind == Dimension::Kind::magnitude) {
    PlanRun satisfied =
        is_limit && is_text ? search.settle(first.plan) : satisfy(search, first.plan, hints, false);
    if (satisfied.run.is_valid() && has_reached(satisfied, dimension, wanted))
      return {std::move(satisfied)};
  }
  std::int64_t size = wanted;
  if (is_limit) size = largest_passing(search, valid, dimension, first, wanted);
  // A size that stays tiny more likely shows a check that the search cannot meet.
  const bool is_credible =
      !(size < wanted && search.is_spent()) &&
      (size >= 10 || size >= wanted / 2 || (is_text && valid.run.facts(dimension.site).reads > 1));
  if (size <= good) return {std::move(valid), is_credible, true};
  if (is_limit) {
    PlanRun highest = satisfy(search, resized(valid.plan, dimension, size), hints, false);
    if (highest.run.is_valid()) return {std::move(highest), is_credible, true};
  }
  size = bisect(search, valid.plan, dimension, good, size, false);
  PlanRun lower = size > good ? search.settle(resized(valid.plan, dimension, size)) : valid;
  return {.valid = std::move(lower.run.is_valid() ? lower : valid),
          .is_full = false,
          .was_stopped = true};
}

LargestInput climb(Search& search, PlanRun valid, const Dimensions& dimensions,
                   const SourceHints& hints) {
  LargestInput largest{std::move(valid)};
  // Each level is cheap beside the next, and shows the checks that the last one passed by luck.
  for (const std::int64_t level : {std::int64_t{40}, std::int64_t{1000}, unlimited}) {
    Plan plan = largest.valid.plan;
    for (const Dimension& dimension : dimensions) {
      const bool is_bounded = dimension.kind != Dimension::Kind::turns &&
                              largest.valid.run.facts(dimension.site).high < most_count;
      std::int64_t& size = size_in(plan, dimension);
      size = std::max(size,
                      is_bounded ? level : std::min(level, bound_of(largest.valid.run, dimension)));
    }
    drop_late_redraws(plan);
    PlanRun all = with_short_numbers(search, search.attempt(plan));
    const auto blocks = [&](const Dimension& any) { return fails_on_size(all, any); };
    if (!all.run.failures.empty() && !std::ranges::any_of(dimensions, blocks))
      all = repair_large(search, plan, hints);
    if (all.run.is_valid()) {
      largest = {std::move(all)};
      continue;
    }
    // A size may be bounded by one that comes later, so they get a second turn.
    const int turns = dimensions.size() > 1 ? 2 : 1;
    for (int turn = 0; turn < turns && (turn == 0 || largest.was_stopped); ++turn) {
      largest.is_full = true;
      largest.was_stopped = false;
      for (const Dimension& dimension : dimensions) {
        LargestInput raised = raise(search, std::move(largest.valid), dimension, level, hints);
        largest = {std::move(raised.valid), largest.is_full && raised.is_full,
                   largest.was_stopped || raised.was_stopped};
      }
    }
  }
  const auto is_short = [&](const Dimension& any) {
    return !has_reached(largest.valid, any, unlimited);
  };
  if (!largest.was_stopped && std::ranges::any_of(dimensions, is_short)) largest.is_full = false;
  largest.is_full = largest.is_full && !has_needless_tie(search, largest.valid);
  return largest;
}

bool is_open(Search& search, const PlanRun& valid, const Dimension& dimension) {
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
