#include "inputs/validator/survey.hpp"

#include <span>

#include "inputs/validator/largest.hpp"

namespace puri::inputs {
namespace {

// In small runs.
constexpr std::int64_t first_input_budget = 900;
constexpr std::int64_t climbing_budget = 2500;
constexpr std::int64_t shaping_budget = 400;

constexpr std::int64_t small_input_bytes = 120'000;

// Where a statement gives no number of tests, the collection's validators allow this many. Its real
// tests have far fewer, and a right program may rely on that.
constexpr std::int64_t stand_in_for_no_bound = 100'000;
constexpr std::int64_t tests_if_unbounded = 100;

std::optional<PlanRun> first_valid(Search& search, const SourceHints& hints,
                                   Dimensions& dimensions) {
  // At first every number is as large as a small input allows, so that none ends a loop by chance.
  PlanRun tried = end_loops(
      search, {.usual = {.policy = Policy::high, .reach = 5}, .most_bytes = small_input_bytes},
      hints);
  std::vector<Site> known;
  // Each round may come to sites that the last did not.
  for (int round = 0; round < 5 && !search.is_spent(); ++round) {
    const std::size_t before = known.size();
    classify_sites(search, tried, known, dimensions);
    if (round > 0 && tried.run.is_valid() && known.size() == before) break;
    tried.plan.usual = Plan().usual;
    tried.plan.seed += round;
    if (round > 0 && tried.run.end == End::too_long) tried = end_loops(search, tried.plan, hints);
    tried = satisfy(search, std::move(tried.plan), hints, true);
  }
  // A few numbers may meet any check by luck.
  for (int turn = 0; turn < 300 && !tried.run.is_valid() && tried.run.bytes < 100; ++turn) {
    ++tried.plan.seed;
    tried = search.attempt(std::move(tried.plan));
  }
  if (!tried.run.is_valid()) return std::nullopt;
  return tried;
}

// A number of tests that have no size of their own is an ordinary count, if it is stated.
void recount_tests(Search& search, const PlanRun& small, Dimensions& dimensions) {
  Dimension& first = dimensions.front();
  if (first.kind == Dimension::Kind::count && dimensions.size() == 1 &&
      small.run.facts(first.site).high != stand_in_for_no_bound)
    first.counts_tests = false;
  if (first.kind != Dimension::Kind::turns || first.counts_tests ||
      first.site != small.run.sites.front().site)
    return;
  Plan plan = small.plan;
  size_in(plan, first) = stand_in_for_no_bound + 1;
  // Other checks may fail here and there, but this one fails only on the last turn.
  const Transcript run = search.attempt(plan, unlimited).run;
  const auto is_new_at_the_end = [&](const Failure& failure) {
    return 100 * failure.end > 99 * stand_in_for_no_bound && run.times_failed(failure.check) <= 2;
  };
  const std::span last(run.failures.end() - std::min<std::ptrdiff_t>(5, std::ssize(run.failures)),
                       run.failures.end());
  if (run.end != End::complete || std::ranges::none_of(last, is_new_at_the_end)) return;
  // A check that comes after the loop fails as late, but it also fails with fewer turns.
  size_in(plan, first) = stand_in_for_no_bound / 2;
  const Transcript shorter = search.attempt(plan, unlimited).run;
  first.counts_tests = std::ranges::any_of(last, [&](const Failure& failure) {
    return is_new_at_the_end(failure) && shorter.times_failed(failure.check) == 0;
  });
}

// Such an input is as large as its numbers are.
void add_magnitudes(const PlanRun& valid, Dimensions& dimensions) {
  const bool has_tests = !dimensions.empty() && dimensions.front().counts_tests;
  const std::int64_t most_reads =
      has_tests ? 1 + size_reached(valid.plan, valid.run, dimensions.front()) : 1;
  for (const SiteFacts& facts : valid.run.sites) {
    const bool is_known = std::ranges::any_of(dimensions, [&](const Dimension& dimension) {
      return dimension.site == facts.site && dimension.kind != Dimension::Kind::turns;
    });
    if (facts.kind == SiteKind::number && facts.reads <= most_reads && !is_known &&
        !rule_in(valid.plan, facts.site).is_needed)
      dimensions.push_back({facts.site, Dimension::Kind::magnitude});
  }
}

// Whether the number with the highest bound has come near that.
bool is_near_its_bound(const PlanRun& valid) {
  const auto bound = [&](const SiteFacts& facts) {
    return facts.kind == SiteKind::number && !rule_in(valid.plan, facts.site).is_count ? facts.high
                                                                                       : 0;
  };
  const auto widest = std::ranges::max_element(valid.run.sites, {}, bound);
  return widest == valid.run.sites.end() || bound(*widest) < 1000 ||
         widest->largest >= widest->high / 10;
}

// One test as large as it can be, if there are tests.
LargestInput longest_test(Search& search, const PlanRun& small, const Dimensions& dimensions,
                          const SourceHints& hints) {
  Dimensions inner = dimensions;
  std::erase_if(inner, std::mem_fn(&Dimension::counts_tests));
  Plan plan = small.plan;
  if (inner.size() < dimensions.size()) size_in(plan, dimensions.front()) = 1;
  for (const Dimension& dimension : inner) {
    if (dimension.kind != Dimension::Kind::magnitude || plan.rules[dimension.site].is_needed)
      continue;
    plan.rules[dimension.site].policy = Policy::high;
    size_in(plan, dimension) = std::min(size_in(plan, dimension), std::int64_t{10});
  }
  PlanRun start = satisfy(search, plan, hints, true);
  return climb(search, start.run.is_valid() ? start : small, inner, hints);
}

Plan many_tests(Search& search, const PlanRun& small, const Dimension& tests,
                const SourceHints& hints) {
  constexpr std::int64_t most_bytes = 4 << 20;
  const std::int64_t high = small.run.facts(tests.site).high;
  const bool is_stated = tests.kind == Dimension::Kind::count && high != stand_in_for_no_bound &&
                         high <= 10 * stand_in_for_no_bound;
  const std::int64_t bytes_each = 1 + small.run.bytes / size_reached(small.plan, small.run, tests);
  const std::int64_t wanted =
      std::min(is_stated ? high : tests_if_unbounded, most_bytes / bytes_each);
  return raise(search, small, tests, wanted, hints).valid.plan;
}

// Leaves the open dimensions at a modest size, and drops them. Returns whether there were any.
bool drop_open(Search& search, const PlanRun& small, Dimensions& dimensions) {
  return std::erase_if(dimensions, [&](const Dimension& dimension) {
           return !dimension.counts_tests && is_open(search, small, dimension);
         }) > 0;
}

}  // namespace

bool has_dimension(const Dimensions& dimensions, Site site, Dimension::Kind kind) {
  return std::ranges::any_of(dimensions, [&](const Dimension& dimension) {
    return dimension.site == site && dimension.kind == kind;
  });
}

std::int64_t& size_in(Plan& plan, const Dimension& dimension) {
  Rule& rule = plan.rules.try_emplace(dimension.site, plan.usual).first->second;
  return dimension.kind == Dimension::Kind::turns ? rule.turns : rule.reach;
}

std::int64_t size_reached(const Plan& plan, const Transcript& run, const Dimension& dimension) {
  return dimension.kind == Dimension::Kind::turns ? rule_in(plan, dimension.site).turns
                                                  : run.facts(dimension.site).largest;
}

std::optional<Survey> survey_of(const Grammar& grammar, const SourceHints& hints) {
  Search search(grammar, first_input_budget);
  Dimensions dimensions;
  const std::optional<PlanRun> found = first_valid(search, hints, dimensions);
  if (!found) return std::nullopt;
  PlanRun small = *found;
  const bool is_whole = complete_dimensions(small, dimensions);
  search.renew(climbing_budget);
  small = satisfy(search, small.plan, hints, true);
  if (!small.run.is_valid())
    return Survey{.sites = found->run.sites, .small = found->plan, .largest = found->plan};
  small.plan.most_bytes = largest_made;

  if (!dimensions.empty()) recount_tests(search, small, dimensions);
  const bool has_open = drop_open(search, small, dimensions);
  const bool has_only_numbers = std::ranges::none_of(dimensions, [](const Dimension& dimension) {
    return !dimension.counts_tests && dimension.kind != Dimension::Kind::magnitude;
  });
  if (has_only_numbers) add_magnitudes(small, dimensions);

  LargestInput largest = longest_test(search, small, dimensions, hints);
  const bool has_large_number =
      !has_only_numbers || largest.was_stopped || is_near_its_bound(largest.valid);
  Survey survey{.small = small.plan,
                .largest = largest.valid.plan,
                .is_full = largest.is_full && is_whole && !has_open && has_large_number,
                .largest_bytes = largest.valid.run.bytes};
  const bool has_tests = !dimensions.empty() && dimensions.front().counts_tests;
  if (largest.was_stopped && dimensions.size() > (has_tests ? 2 : 1)) {
    search.renew(climbing_budget / 4);
    Plan plan = small.plan;
    if (has_tests) size_in(plan, dimensions.front()) = 1;
    PlanRun wide = search.settle(plan);
    for (auto last = dimensions.rbegin(); wide.run.is_valid() && last != dimensions.rend();
         ++last) {
      if (!last->counts_tests) wide = raise(search, wide, *last, unlimited, hints).valid;
    }
    if (wide.run.is_valid()) survey.wide = wide.plan;
  }
  search.renew(shaping_budget);
  if (has_tests) survey.many = many_tests(search, small, dimensions.front(), hints);

  for (Dimension& dimension : dimensions)
    dimension.top = size_reached(largest.valid.plan, largest.valid.run, dimension);
  survey.dimensions = std::move(dimensions);
  search.renew(shaping_budget);
  add_shapes(search, survey);
  return survey;
}

}  // namespace puri::inputs
