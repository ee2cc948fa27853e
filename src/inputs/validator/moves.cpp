#include "inputs/validator/moves.hpp"

#include <span>

#include "inputs/shrink/shrink.hpp"
#include "inputs/validator/spelling.hpp"

namespace puri::inputs {
namespace {

using enum Policy;

// The moves for one site.
class Mover {
 public:
  Mover(const PlanRun& failed, const SiteFacts& facts, std::vector<Rules>& moves)
      : failed_(failed), facts_(facts), rule_(rule_in(failed.plan, facts.site)), moves_(moves) {
    const std::vector<SiteFacts>& sites = failed.run.sites;
    for (auto earlier = std::ranges::find(sites, facts.site, &SiteFacts::site);
         earlier-- != sites.begin();) {
      if (earlier->kind != SiteKind::end) earlier_.push_back(&*earlier);
    }
  }

  void add_sizes() {
    const std::int64_t now = std::clamp<std::int64_t>(facts_.largest, 0, 1 << 30);
    for (const std::int64_t reach : {now - 1, now + 1, now / 2, 2 * now, now - 2, now + 2, 4 * now,
                                     std::int64_t{1}, std::int64_t{2}, std::int64_t{4}}) {
      if (reach > 0 && reach != now && reach >= facts_.low && reach <= facts_.high)
        add_with(&Rule::reach, reach);
    }
  }

  void add_parities() {
    for (const Parity parity : {Parity::even, Parity::odd}) add_with(&Rule::parity, parity);
  }

  // As when there must be one edge fewer than there are vertices.
  void add_counts_that_follow() {
    for (const SiteFacts* other : nearest(SiteKind::number, 2)) {
      for (const int offset : {-1, 0}) add(choosing(rule_, equal, other->site, offset));
    }
  }

  void add_lengths(bool may_resize) {
    if (facts_.low == facts_.high) return;
    for (const auto& [factor, offset] : {std::pair{1, 0}, {1, -1}, {2, 0}, {1, 1}, {2, 1}}) {
      for (const SiteFacts* other : earlier_) {
        const bool is_data = other->kind == SiteKind::number && other->reads > facts_.reads;
        if (is_data || (other->kind == SiteKind::text && (factor != 1 || offset != 0))) continue;
        Rule rule = rule_;
        rule.length_of = other->site;
        rule.length_factor = factor;
        rule.length_offset = offset;
        add(rule);
        // That number was not known to be a size, so it may be far too large for a small input.
        if (may_resize && other->kind == SiteKind::number && other->largest > 20) {
          Rule modest = choosing(rule_in(failed_.plan, other->site), high);
          modest.reach = 6;
          moves_.push_back({{facts_.site, rule}, {other->site, modest}});
        }
        if (factor != 1 || offset != 0 || !takes_spaces()) continue;
        rule.alphabet = Alphabet::spaced_digits;
        add(rule);
      }
    }
    for (const std::int64_t length : {1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 12, 16, 20, 26}) {
      if (may_resize && length >= facts_.low && length <= facts_.high)
        add_with(&Rule::reach, length);
    }
  }

  void add_spellings(const SourceHints& hints) {
    const Pattern pattern = parse_pattern(facts_.pattern);
    if (matches(pattern, "1") && matches(pattern, "12")) {
      for (const std::int64_t reach : {6, 1000}) {
        Rule rule = rule_;
        rule.alphabet = Alphabet::number;
        rule.reach = reach;
        add(rule);
      }
    }
    std::vector<std::string> words = hints.words;
    std::erase_if(words, [&](const std::string& word) {
      return !matches(pattern, word) || word == rule_.terminator;
    });
    if (words.size() > 1) add_list(pick, words);
    if (facts_.low == 0) add_list(pick, {""});
    // One kind of command, such as a removal, may be too hard to get right.
    const std::vector<std::string> kinds = rule_.policy == pick ? rule_.values : words_in(pattern);
    for (std::size_t i = 0; i < kinds.size() && kinds.size() > 2 && i < 10; ++i)
      add_list(pick, without(kinds, {i, i + 1}));
    for (const std::string& form : hints.forms) {
      Memory memory;
      const std::string example =
          draw_text({}, parse_pattern(form), std::min<std::int64_t>(5, facts_.high), {}, memory);
      if (matches(pattern, example) && facts_.symbols.empty()) add_with(&Rule::form, form);
    }
    for (const Alphabet alphabet : {Alphabet::lower, Alphabet::upper, Alphabet::digits})
      if (facts_.symbols.empty()) add_with(&Rule::alphabet, alphabet);
    for (std::int64_t count = 2; count <= 4 && takes_spaces(); ++count) {
      Rule rule = rule_;
      rule.alphabet = Alphabet::spaced_digits;
      rule.reach = count;
      add(rule);
    }
    for (const std::string& word : std::span(words).first(std::min<std::size_t>(words.size(), 8)))
      add_list(pick, {word});
  }

  void add_relations() {
    const bool is_number = facts_.kind == SiteKind::number;
    if (!earlier_.empty() && could_be_edges(*earlier_.front(), facts_)) {
      // A path keeps within any bound on degrees.
      for (const TreeShape tree_shape : {TreeShape::anywhere, TreeShape::path})
        moves_.push_back(
            edge_rules(failed_.plan, earlier_.front()->site, facts_.site, tree_shape, false));
      // No value comes twice in either list.
      Rules apart_lists;
      for (const auto& [site, parity] :
           {std::pair{earlier_.front()->site, Parity::odd}, {facts_.site, Parity::even}}) {
        Rule& rule = apart_lists[site] = choosing(rule_in(failed_.plan, site), distinct);
        rule.parity = parity;
        rule.is_needed = true;
      }
      moves_.push_back(apart_lists);
    }
    for (const SiteFacts* other : nearest(facts_.kind, 3)) {
      for (const Policy policy : {apart, above, below, new_pair, recall, equal}) {
        if (is_number || policy == apart || policy == recall || policy == equal)
          add(choosing(rule_, policy, other->site));
      }
      if (other->reads > 1) add(choosing(rule_, recall_in_order, other->site));
    }
  }

  // As when there must be so many lines of one kind, and so many of another.
  void add_splits() {
    for (const SiteFacts* other : earlier_) {
      if (facts_.symbols.size() != 2 || !rule_in(failed_.plan, other->site).is_count) continue;
      for (const std::int64_t offset : {0, 1}) add(choosing(rule_, split, other->site, offset));
    }
  }

  void add_orders() {
    for (const Policy policy : {distinct, rising, falling, count_up, count_down})
      add(choosing(rule_, policy));
    add(choosing(rule_, count_up, 0, 1));
    for (const std::int64_t offset : {1, 0}) {
      add(choosing(rule_, mirrored, 0, offset));
      if (facts_.kind != SiteKind::number) continue;
      add(choosing(rule_, parent, 0, offset));
      add(choosing(rule_, parent_after_root, 0, offset));
    }
  }

  void add_levels() {
    for (const Policy policy : {random, lower_half, upper_half, low, high, same, extremes})
      add(choosing(rule_, policy));
    if (facts_.kind != SiteKind::number) return;
    add_parities();
    for (const std::int64_t reach : {1'000'000, 1000, 10}) {
      if (reach >= facts_.high && -reach <= facts_.low) continue;
      add_with(&Rule::reach, reach);
      Rule positive = choosing(rule_, upper_half);
      positive.reach = reach;
      if (facts_.low < 0) add(positive);
    }
  }

  // Each changes one symbol's part, so that several checks on a grid can be met in turn.
  void add_cells() {
    const Rule grid = rule_.policy == cells ? rule_ : choosing(rule_, cells);
    const auto add_changed = [&](std::uint32_t Cells::*mask, std::uint32_t value) {
      Rule rule = grid;
      rule.cells.*mask = value;
      add(rule);
    };
    for (std::size_t symbol = facts_.symbols.size(); symbol-- > 0;) {
      const std::uint32_t bit = 1U << symbol;
      add_changed(&Cells::once, grid.cells.once | bit);
      add_changed(&Cells::common, grid.cells.common & ~bit);
      add_changed(&Cells::border, bit);
      add_changed(&Cells::common, bit);
    }
    Rule near = grid;
    near.cells.far_apart = false;
    if (grid.cells.once != 0) add(near);
  }

  void add_examples(const SourceHints& hints) {
    const auto examples = hints.examples.find(facts_.site);
    if (examples == hints.examples.end()) return;
    std::vector<std::string> values = examples->second;
    if (rule_.turns > 0) std::erase(values, rule_.terminator);
    add_list(replay, values);
  }

 private:
  [[nodiscard]] bool takes_spaces() const { return matches(parse_pattern(facts_.pattern), "1 2"); }

  [[nodiscard]] std::vector<const SiteFacts*> nearest(SiteKind kind, std::size_t most) const {
    std::vector<const SiteFacts*> found;
    for (const SiteFacts* other : earlier_) {
      if (other->kind == kind && found.size() < most) found.push_back(other);
    }
    return found;
  }

  void add(Rule rule) {
    if (rule == rule_) return;
    rule.is_needed = rule.is_needed || rule.policy != rule_.policy;
    moves_.push_back({{facts_.site, std::move(rule)}});
  }
  template <class Value>
  void add_with(Value Rule::*field, Value value) {
    Rule rule = rule_;
    rule.*field = value;
    add(std::move(rule));
  }
  void add_list(Policy policy, std::vector<std::string> values) {
    Rule rule = choosing(rule_, policy);
    rule.values = std::move(values);
    add(std::move(rule));
  }

  const PlanRun& failed_;
  const SiteFacts& facts_;
  Rule rule_;
  std::vector<Rules>& moves_;
  /// The nearest first.
  std::vector<const SiteFacts*> earlier_;
};

}  // namespace

Rule rule_in(const Plan& plan, Site site) {
  const auto own = plan.rules.find(site);
  return own == plan.rules.end() ? plan.usual : own->second;
}

bool could_be_edges(const SiteFacts& first, const SiteFacts& second) {
  const auto is_near = [](std::int64_t a, std::int64_t b) {
    return a == b || (a < b && a + 1 == b);
  };
  return first.kind == SiteKind::number && second.kind == SiteKind::number && first.reads > 1 &&
         first.reads == second.reads && is_near(first.low, second.low) &&
         is_near(first.high, second.high);
}

Rules edge_rules(const Plan& plan, Site first, Site second, TreeShape tree_shape, bool scrambled) {
  Rule start = choosing(rule_in(plan, first), edge_start);
  start.tree_shape = tree_shape;
  start.scrambled = scrambled;
  Rule end = choosing(rule_in(plan, second), edge_end, first);
  start.is_needed = end.is_needed = true;
  return {{first, start}, {second, end}};
}

std::vector<Rules> moves_after(const PlanRun& failed, const SourceHints& hints, bool may_resize) {
  constexpr std::size_t most_sites_changed = 7;
  std::vector<Rules> moves;
  std::vector<Rules> borrowed;
  const std::span recent(failed.run.recent);
  for (const Site site : recent.first(std::min(recent.size(), most_sites_changed))) {
    const SiteFacts& facts = failed.run.facts(site);
    Mover mover(failed, facts, moves);
    if (rule_in(failed.plan, site).is_count) {
      mover.add_parities();
      if (may_resize) mover.add_sizes();
      mover.add_counts_that_follow();
      continue;
    }
    if (facts.kind == SiteKind::text) {
      mover.add_lengths(may_resize);
      mover.add_spellings(hints);
    }
    mover.add_splits();
    mover.add_relations();
    if (facts.volume > 1) mover.add_orders();
    if (facts.volume > 1) mover.add_cells();
    mover.add_levels();
    Mover(failed, facts, borrowed).add_examples(hints);
  }
  // Values that came from one example may hold only together.
  Rules together;
  for (const Rules& move : borrowed) together.insert(move.begin(), move.end());
  moves.insert(moves.end(), borrowed.begin(), borrowed.end());
  if (together.size() > 1) moves.push_back(together);
  return moves;
}

}  // namespace puri::inputs
