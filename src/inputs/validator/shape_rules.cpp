#include "inputs/validator/survey.hpp"

namespace puri::inputs {
namespace {

bool has_policy(const Rule& rule, std::initializer_list<Policy> policies) {
  return std::ranges::count(policies, rule.policy) > 0;
}

// Where the checks want a certain way to choose, a shape may still vary within it.
std::vector<Rule> ways_for(const Rule& rule, const SiteFacts& facts, const Shape& shape,
                           bool stands_alone) {
  if (has_policy(rule, {Policy::parent, Policy::parent_after_root})) {
    Rule leaning = rule;
    leaning.tree_shape = shape.tree_shape.value_or(TreeShape::anywhere);
    return {leaning};
  }
  if (stands_alone) return {choosing(rule, shape.lone)};
  std::vector<Rule> ways;
  if (facts.symbols.size() > 1 && shape.grid != Grid::as_values)
    ways.push_back(grid_rule(rule, facts.symbols, shape.grid));
  if (rule.policy == Policy::cells && !facts.symbols.empty()) {
    Rule plain = rule;
    plain.cells.common = 1U << (shape.values == Policy::high ? facts.symbols.size() - 1 : 0);
    if (shape.values == Policy::high || shape.values == Policy::low) ways.push_back(plain);
  } else if (!rule.is_needed || shape.values != Policy::random) {
    ways.push_back(choosing(rule, shape.values));
  }
  // What a check wanted may only have been a wall all round.
  constexpr std::size_t most_walls = 3;
  const bool may_be_walled = rule.is_needed && facts.symbols.size() > 1 && rule.cells.border == 0;
  for (std::size_t i = 0; may_be_walled && i < std::min(most_walls, facts.symbols.size()); ++i) {
    Rule walled = shape.grid == Grid::as_values ? choosing(rule, Policy::cells)
                                                : grid_rule(rule, facts.symbols, shape.grid);
    walled.cells.border = 1U << i;
    ways.push_back(walled);
  }
  return ways;
}

// For each site or pair of sites, the rules that it might have, the best first.
using Options = std::vector<std::vector<Rules>>;

Options options_for(const Survey& survey, const Plan& plan, const Shape& shape) {
  const std::vector<SiteFacts>& sites = survey.sites;
  // Vertices are bounded by an earlier number, and weights or coordinates are not.
  const auto is_vertex = [&](const SiteFacts& facts) {
    return facts.low >= 0 && facts.low <= 1 && facts.symbols.empty() &&
           std::ranges::any_of(survey.dimensions, [&](const Dimension& dimension) {
             const auto size = std::ranges::find(sites, dimension.site, &SiteFacts::site);
             return size != sites.end() && std::abs(size->largest - facts.high) <= 1;
           });
  };
  Options options;
  for (std::size_t i = 0; i < sites.size(); ++i) {
    const SiteFacts& facts = sites[i];
    const Rule rule = rule_in(plan, facts.site);
    if (facts.kind == SiteKind::end || rule.is_count) continue;
    const bool is_pair = i + 1 < sites.size() && could_be_edges(facts, sites[i + 1]) &&
                         (rule.policy == Policy::edge_start || is_vertex(facts));
    if (is_pair) {
      const Site second = sites[++i].site;
      std::vector<Rules>& ways = options.emplace_back();
      if (shape.spans_all) {
        ways.push_back({{facts.site, choosing(rule, Policy::low)},
                        {second, choosing(rule_in(plan, second), Policy::high)}});
      }
      if (shape.scrambled)
        ways.push_back(edge_rules(plan, facts.site, second, *shape.tree_shape, true));
      if (shape.tree_shape)
        ways.push_back(edge_rules(plan, facts.site, second, *shape.tree_shape, false));
      continue;
    }
    const bool is_magnitude =
        has_dimension(survey.dimensions, facts.site, Dimension::Kind::magnitude);
    // The number of vertices stays as it is, or a path would be short.
    const auto is_list = [](const SiteFacts& other) { return other.reads > 1; };
    if (is_magnitude && std::ranges::any_of(sites, is_list)) continue;
    std::vector<Rules>& ways = options.emplace_back();
    const bool stands_alone = facts.kind == SiteKind::number && facts.reads == 1;
    for (Rule& way : ways_for(rule, facts, shape, stands_alone))
      ways.push_back({{facts.site, std::move(way)}});
  }
  std::erase_if(options, [](const std::vector<Rules>& ways) { return ways.empty(); });
  return options;
}

Rules valid_rules(Search& search, const Plan& plan, const Options& options) {
  const auto holds = [&](const Rules& rules) {
    return !search.is_spent() && search.settle(in_shape(plan, rules)).run.is_valid();
  };
  Rules all;
  for (const std::vector<Rules>& ways : options) all.insert(ways[0].begin(), ways[0].end());
  if (holds(all)) return all;
  // Lists come after the lone numbers that may have to fit them, and matter more.
  Rules kept;
  for (std::size_t left = options.size(); left > 0; --left) {
    for (Rules way : options[left - 1]) {
      way.insert(kept.begin(), kept.end());
      if (!holds(way)) continue;
      kept = std::move(way);
      break;
    }
  }
  return kept;
}

// Large enough to show what would hold only by luck, and yet quick to run.
PlanRun modest_input(Search& search, const Survey& survey) {
  constexpr std::int64_t modest_size = 30;
  Plan plan = survey.largest;
  for (const Dimension& dimension : survey.dimensions) {
    const bool is_all = survey.largest_bytes < 1000;
    if (!is_all && dimension.top > modest_size) size_in(plan, dimension) = modest_size;
  }
  PlanRun modest = satisfy(search, plan, {}, true);
  return modest.run.is_valid() ? modest : search.attempt(survey.small);
}

}  // namespace

Plan in_shape(Plan plan, const Rules& shape) {
  for (auto [site, rule] : shape) {
    const Rule sized = rule_in(plan, site);
    rule.reach = sized.reach;
    rule.turns = sized.turns;
    plan.rules[site] = rule;
  }
  return plan;
}

void add_shapes(Search& search, Survey& survey) {
  const PlanRun modest = modest_input(search, survey);
  survey.sites = modest.run.sites;
  for (const Shape& shape : shape_list)
    survey.shapes.push_back(
        valid_rules(search, modest.plan, options_for(survey, modest.plan, shape)));
}

}  // namespace puri::inputs
