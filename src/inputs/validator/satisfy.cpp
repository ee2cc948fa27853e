#include "inputs/validator/satisfy.hpp"

#include <set>

#include "inputs/values/pattern.hpp"

namespace puri::inputs {
namespace {

// More than this shows no more about a small input.
constexpr std::int64_t failures_counted = 400;
constexpr std::int64_t small_bytes = 200'000;

// A run that ends badly with no failure counts as a check of its own.
int first_check(const Transcript& run) {
  return run.failures.empty() ? -1 - static_cast<int>(run.end) : run.failures.front().check;
}

std::int64_t failures_of(const Transcript& run, int check) {
  if (check < 0) return first_check(run) == check ? 1 : 0;
  return run.times_failed(check);
}

// Less is better: whether the check still fails, then how often any does for each read.
std::pair<bool, double> badness(const Transcript& run, int check) {
  std::int64_t reads = 1;
  for (const SiteFacts& facts : run.sites) reads += facts.reads;
  const double unfinished = run.end == End::complete ? 0 : 100;
  return {failures_of(run, check) > 0, unfinished + 1.0 * std::ssize(run.failures) / reads};
}

// The first of the moves that makes the input valid, or else the one that helps most.
std::optional<PlanRun> best_move(Search& search, const PlanRun& now,
                                 const std::vector<Rules>& moves, const std::set<int>& satisfied) {
  // A move that passes the check is seldom bettered by those for sites further back.
  constexpr int patience = 25;
  const int check = first_check(now.run);
  const bool is_large = now.run.bytes > small_bytes;
  std::optional<PlanRun> best;
  int since_passing = 0;
  for (const Rules& move : moves) {
    if (search.is_spent() || since_passing > patience) break;
    Plan plan = now.plan;
    plan.redraws.clear();
    for (const auto& [site, rule] : move) plan.rules[site] = rule;
    PlanRun tried = search.attempt(std::move(plan), is_large ? 20 : failures_counted);
    // What luck had satisfied is undone with the redraws.
    if (!is_large && !now.plan.redraws.empty() && !tried.run.is_valid() &&
        failures_of(tried.run, check) == 0)
      tried = search.settle(std::move(tried.plan));
    if (tried.run.is_valid()) return tried;
    if (best && !badness(best->run, check).first) ++since_passing;
    const auto returns = [&](int old) { return failures_of(tried.run, old) > 0; };
    // A run that stops early has not passed what it never came to.
    const bool stops_sooner = tried.run.end != End::complete && now.run.end == End::complete;
    if (stops_sooner || std::ranges::any_of(satisfied, returns)) continue;
    if (badness(tried.run, check) < badness(best ? best->run : now.run, check))
      best = std::move(tried);
  }
  return best;
}

std::vector<std::string> terminators_for(const SiteFacts& facts, const SourceHints& hints) {
  if (facts.kind == SiteKind::end) return {""};
  if (facts.kind == SiteKind::number) {
    std::set<std::int64_t> others{std::clamp<std::int64_t>(-1, facts.low, facts.high), facts.low,
                                  facts.high};
    std::vector<std::string> numbers;
    if (facts.low <= 0 && facts.high >= 0) numbers.emplace_back("0");
    others.erase(0);
    for (const std::int64_t number : others) numbers.push_back(std::to_string(number));
    return numbers;
  }
  std::vector<std::string> words = hints.words;
  words.insert(words.end(), {"0", "#", "-1", "0 0", ""});
  const Pattern pattern = parse_pattern(facts.pattern);
  std::erase_if(words, [&](const std::string& word) { return !matches(pattern, word); });
  return words;
}

// A terminator that ends the run, or else one that lets an outer loop go round.
std::optional<PlanRun> end_one_loop(Search& search, const PlanRun& now, const SourceHints& hints) {
  constexpr std::int64_t busy_reads = 20;
  const auto busy_sites = [&](const Transcript& run) {
    return std::ranges::count_if(run.sites, [](auto& facts) { return facts.reads > busy_reads; });
  };
  std::optional<PlanRun> inner;
  for (const SiteFacts& facts : now.run.sites) {
    if (facts.reads <= busy_reads || rule_in(now.plan, facts.site).turns > 0) continue;
    for (const std::string& terminator : terminators_for(facts, hints)) {
      if (search.is_spent()) return inner;
      Plan plan = now.plan;
      Rule& rule = plan.rules[facts.site] = rule_in(now.plan, facts.site);
      rule.turns = 4;
      rule.terminator = terminator;
      PlanRun tried = search.attempt(std::move(plan), unlimited);
      if (tried.run.end == End::complete) return tried;
      if (!inner && busy_sites(tried.run) > busy_sites(now.run)) inner = std::move(tried);
    }
  }
  return inner;
}

}  // namespace

PlanRun satisfy(Search& search, Plan plan, const SourceHints& hints, bool may_resize) {
  constexpr int most_steps = 12;
  std::set<int> satisfied;
  PlanRun now = search.settle(std::move(plan));
  for (int step = 0; step < most_steps && !now.run.is_valid() && !search.is_spent(); ++step) {
    if (now.run.end == End::too_long && now.run.failures.empty()) break;
    const int check = first_check(now.run);
    auto better = best_move(search, now, moves_after(now, hints, may_resize), satisfied);
    if (!better) break;
    if (failures_of(better->run, check) == 0) satisfied.insert(check);
    now = better->run.is_valid() ? std::move(*better) : search.settle(std::move(better->plan));
  }
  return now;
}

PlanRun end_loops(Search& search, Plan plan, const SourceHints& hints) {
  constexpr int deepest = 3;
  PlanRun now = search.attempt(std::move(plan), unlimited);
  for (int depth = 0; depth < deepest && now.run.end == End::too_long; ++depth) {
    auto ended = end_one_loop(search, now, hints);
    if (!ended) break;
    now = std::move(*ended);
  }
  return now;
}

}  // namespace puri::inputs
