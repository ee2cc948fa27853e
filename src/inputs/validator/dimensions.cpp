#include <array>
#include <cctype>

#include "inputs/validator/survey.hpp"
#include "inputs/values/draws.hpp"
#include "inputs/values/pattern.hpp"

namespace puri::inputs {
namespace {

using Kind = Dimension::Kind;

constexpr std::int64_t failures_passed_over = 5000;

// How the other sites change from one run to the next.
struct Change {
  std::vector<Site> grown;
  bool any_shrank = false;
  bool any_bound_rose = false;
};

Change change_between(const Transcript& less, const Transcript& more, Site site) {
  Change change;
  for (const SiteFacts& after : more.sites) {
    const SiteFacts& before = less.facts(after.site);
    if (after.volume > before.volume) change.grown.push_back(after.site);
    if (after.site != site && before.reads > 0 && after.high > before.high)
      change.any_bound_rose = true;
  }
  for (const SiteFacts& before : less.sites)
    change.any_shrank = change.any_shrank || more.facts(before.site).volume < before.volume;
  return change;
}

std::optional<Dimension> as_dimension(Search& search, const PlanRun& now, const SiteFacts& facts) {
  // A number with so few values more likely says which kind of line this is.
  const std::uint64_t width = Range{facts.low, facts.high}.width();
  if (facts.kind != SiteKind::number || width == 0 || (width < 3 && facts.reads > 1))
    return std::nullopt;
  const auto run_at = [&](std::int64_t reach) {
    Plan plan = now.plan;
    Rule& rule = plan.rules[facts.site] = choosing(rule_in(plan, facts.site), Policy::high);
    rule.reach = reach;
    return search.attempt(std::move(plan), failures_passed_over).run;
  };
  const Transcript least = run_at(1);
  const Transcript middle = run_at(4);
  const Change first = change_between(least, middle, facts.site);
  // Whatever lets a run go on for longer before it crashes would look like a count.
  const bool only_lasted =
      least.end == End::crashed && middle.facts(facts.site).reads > least.facts(facts.site).reads;
  if (first.any_shrank || only_lasted) return std::nullopt;
  if (first.grown.empty()) {
    if (!first.any_bound_rose) return std::nullopt;
    return Dimension{facts.site, Kind::magnitude};
  }
  if (middle.facts(facts.site).largest < facts.high) {
    const Change second = change_between(middle, run_at(7), facts.site);
    if (second.any_shrank || second.grown.empty()) return std::nullopt;
  }
  return Dimension{.site = facts.site, .kind = Kind::count, .governs = first.grown};
}

bool is_named_for_tests(std::string name) {
  for (char& letter : name) letter = static_cast<char>(std::tolower(letter));
  return name == "t" || name == "tc" || name.find("test") != std::string::npos ||
         name.find("case") != std::string::npos;
}

// A number that a text's length follows is a count too.
void add_tied_counts(PlanRun& valid, Dimensions& dimensions) {
  for (const SiteFacts& text : valid.run.sites) {
    const SiteFacts& number = valid.run.facts(rule_in(valid.plan, text.site).length_of);
    if (number.reads == 0 || number.kind != SiteKind::number) continue;
    std::erase_if(dimensions, [&](const Dimension& known) {
      return known.site == number.site && known.kind == Kind::magnitude;
    });
    if (!has_dimension(dimensions, number.site, Kind::count))
      dimensions.push_back({number.site, Kind::count});
    std::ranges::find(dimensions, number.site, &Dimension::site)->governs.push_back(text.site);
    Rule& rule = valid.plan.rules[number.site];
    if (!rule.is_count) rule.reach = number.largest;
    if (rule.policy != Policy::equal) rule.policy = Policy::high;
    rule.is_count = true;
  }
}

}  // namespace

void classify_sites(Search& search, PlanRun& tried, std::vector<Site>& known,
                    Dimensions& dimensions) {
  // They differ, so that a text is not taken to follow the wrong one.
  constexpr std::array first_sizes{6, 8, 10, 4};
  Rules rules;
  for (const SiteFacts& facts : tried.run.sites) {
    if (std::ranges::count(known, facts.site) > 0 || search.is_spent()) continue;
    Rule rule = rule_in(tried.plan, facts.site);
    // A text may yet become a number, and a run that breaks off does not show what is counted.
    if (facts.kind != SiteKind::text && tried.run.end == End::complete) known.push_back(facts.site);
    if (rule.is_needed || rule.is_count) continue;
    std::erase_if(dimensions, [&](const Dimension& old) { return old.site == facts.site; });
    if (auto dimension = as_dimension(search, tried, facts)) {
      rule.policy = Policy::high;
      rule.is_count = dimension->kind == Kind::count;
      rule.reach = first_sizes.at(dimensions.size() % first_sizes.size());
      dimensions.push_back(std::move(*dimension));
    } else {
      if (tried.run.end != End::complete && facts.kind == SiteKind::number) continue;
      rule.policy = Policy::random;
      if (facts.kind == SiteKind::text && !tried.plan.rules.contains(facts.site)) rule.reach = 3;
      if (facts.kind == SiteKind::number && rule.alphabet == Alphabet::any && !rule.is_count)
        rule.reach = unlimited;
    }
    rules[facts.site] = rule;
  }
  for (const auto& [site, rule] : rules) tried.plan.rules[site] = rule;
}

bool complete_dimensions(PlanRun& valid, Dimensions& dimensions) {
  const std::vector<SiteFacts>& sites = valid.run.sites;
  // Such a number may be a count with a minus sign, which nothing here would raise.
  bool is_whole = std::ranges::none_of(sites, [](const SiteFacts& facts) {
    return facts.kind == SiteKind::number && facts.low < -1 && facts.high <= 0;
  });
  add_tied_counts(valid, dimensions);
  std::erase_if(dimensions, [&](const Dimension& dimension) {
    const Rule rule = rule_in(valid.plan, dimension.site);
    const bool is_read = valid.run.facts(dimension.site).reads > 0;
    if (is_read && rule.policy == Policy::high) return false;
    is_whole = is_whole && is_read && (rule.policy == Policy::equal || !rule.is_count);
    return true;
  });
  for (const SiteFacts& facts : sites) {
    const Rule rule = valid.plan.rules[facts.site] = rule_in(valid.plan, facts.site);
    if (rule.turns > 0) dimensions.push_back({facts.site, Kind::turns});
    const Pattern pattern = parse_pattern(rule.form.empty() ? facts.pattern : rule.form);
    if (facts.kind != SiteKind::text || !can_stretch(pattern) || rule.length_of != 0) continue;
    if (!takes_from_list(rule.policy) && rule.policy != Policy::equal) {
      dimensions.push_back({facts.site, Kind::length});
    } else if (rule.other == 0 && sites.size() <= 2) {
      // A word of a list is most likely a command, unless there is nothing else to the input.
      is_whole = false;
    }
  }
  std::ranges::stable_sort(dimensions, {}, [&](const Dimension& dimension) {
    return std::pair(std::ranges::find(sites, dimension.site, &SiteFacts::site),
                     dimension.kind != Kind::turns);
  });
  if (dimensions.empty()) return is_whole;
  Dimension& first = dimensions.front();
  if (first.site != sites.front().site) return is_whole;
  const auto is_nested = [&](const Dimension& other) {
    return &other != &first && (other.kind == Kind::count || other.kind == Kind::turns);
  };
  if (first.kind == Kind::turns)
    first.counts_tests = valid.run.has_tests || std::ranges::any_of(dimensions, is_nested);
  // It must count all that follows, and not only the first list.
  if (first.kind == Kind::count &&
      std::ranges::count(first.governs, sites.at(1 % sites.size()).site) > 0) {
    const bool governs_all = std::ranges::all_of(dimensions, [&](const Dimension& other) {
      return &other == &first || std::ranges::count(first.governs, other.site) > 0;
    });
    first.counts_tests =
        governs_all && (valid.run.has_tests || is_named_for_tests(sites.front().name));
  }
  return is_whole;
}

}  // namespace puri::inputs
