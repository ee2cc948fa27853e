#include "inputs/validator/simplify.hpp"

#include <memory>
#include <set>
#include <span>
#include <utility>

#include "inputs/validator/draws.hpp"

namespace puri::inputs {
namespace {

constexpr std::size_t largest_read_back = 12 << 20;

struct Reading {
  Grammar grammar;
  std::string input;
  Transcript run;
  /// The indexes of each site's tokens.
  std::vector<std::vector<std::size_t>> of_site;

  [[nodiscard]] bool is_number(std::size_t site) const {
    return run.sites[site].kind == SiteKind::number;
  }
};

// An input on its way to a candidate, by the indexes of its tokens.
struct Draft {
  std::vector<std::int64_t> values;
  std::vector<bool> dropped;
  /// What the texts of these sites lose.
  std::set<std::size_t> shortened;
  Run cut{};
};

using Revision = std::function<void(const Reading&, Draft&)>;

std::optional<std::string> respelt(const Reading& reading, const Revision& revise) {
  const std::vector<Token>& tokens = reading.run.tokens;
  Draft draft{std::vector<std::int64_t>(tokens.size()), std::vector<bool>(tokens.size())};
  std::ranges::transform(tokens, draft.values.begin(), &Token::value);
  revise(reading, draft);
  std::string bare;
  for (std::size_t i = 0; i < tokens.size(); ++i) {
    if (draft.dropped[i]) continue;
    std::string text = draft.values[i] == tokens[i].value
                           ? reading.input.substr(tokens[i].start, tokens[i].size)
                           : std::to_string(draft.values[i]);
    if (draft.shortened.contains(tokens[i].site) && draft.cut.begin < text.size())
      text.erase(draft.cut.begin, draft.cut.size());
    bare.append(text) += '\n';
  }
  Transcript run = reading.grammar({.input = std::move(bare), .is_bare = true, .wants_text = true});
  if (!run.is_valid() || !is_simpler(run.text, reading.input)) return std::nullopt;
  return std::move(run.text);
}

// One read of a count, and the tokens up to its next.
struct Counted {
  std::size_t at;
  std::size_t end;
  std::size_t count;
  std::vector<std::size_t> sites;
};

// A site may be read once for each item, or once for each cell of a grid that has it as one side.
enum class Side { rows, columns, both };

std::span<const std::size_t> tokens_within(const Reading& reading, std::size_t site,
                                           const Counted& list) {
  const std::vector<std::size_t>& all = reading.of_site[site];
  return {std::ranges::lower_bound(all, list.at), std::ranges::lower_bound(all, list.end)};
}

// Items that differ in length, such as tests, each start with a read of the first site.
void drop_whole_items(const Reading& reading, const Counted& list, Run run, Draft& draft) {
  const auto starts = tokens_within(reading, list.sites.front(), list);
  if (starts.size() != list.count) return;
  const std::size_t end = run.end < list.count ? starts[run.end] : list.end;
  for (std::size_t i = starts[run.begin]; i < end; ++i) {
    if (std::ranges::count(list.sites, reading.run.tokens[i].site) > 0) draft.dropped[i] = true;
  }
}

void drop_of_site(const Reading& reading, const Counted& list, std::size_t site, Run run, Side side,
                  Draft& draft) {
  const auto own = tokens_within(reading, site, list);
  if (own.empty()) return;
  const auto is_in = [&](std::size_t item) { return run.begin <= item && item < run.end; };
  const bool is_row =
      !reading.is_number(site) && std::cmp_equal(reading.run.tokens[own.front()].value, list.count);
  if (is_row && (side != Side::rows || own.size() == 1)) draft.shortened.insert(site);
  if (is_row && (side == Side::columns || own.size() % list.count != 0)) return;
  for (std::size_t i = 0; i < own.size(); ++i) {
    // As with a tree's edges, the first item has none of its own.
    if (own.size() + 1 == list.count) {
      draft.dropped[own[i]] = is_in(run.begin == 0 ? i : i + 1);
    } else if (own.size() % list.count == 0) {
      draft.dropped[own[i]] = (side != Side::columns && is_in(i / (own.size() / list.count))) ||
                              (side != Side::rows && is_in(i % list.count));
    }
  }
}

// The numbers that name its items move down with them.
void renumber(const Reading& reading, const Counted& list, Run run, Draft& draft) {
  for (std::size_t i = list.at + 1; i < list.end; ++i) {
    const Token& token = reading.run.tokens[i];
    if (!reading.is_number(token.site) || token.low < 0 || token.low > 1 ||
        std::cmp_not_equal(token.high - token.low + 1, list.count))
      continue;
    const auto item = static_cast<std::size_t>(token.value - token.low);
    draft.values[i] -= static_cast<std::int64_t>(std::clamp(item, run.begin, run.end) - run.begin);
  }
}

Revision dropping(const Counted& list, Run run, Side side, bool is_nested) {
  return [=](const Reading& reading, Draft& draft) {
    draft.values[list.at] -= static_cast<std::int64_t>(run.size());
    draft.cut = run;
    if (is_nested) return drop_whole_items(reading, list, run, draft);
    for (const std::size_t site : list.sites) drop_of_site(reading, list, site, run, side, draft);
    renumber(reading, list, run, draft);
  };
}

void add_drops(const Reading& reading, const Counted& list, bool is_nested,
               std::vector<Revision>& drops) {
  const auto least =
      static_cast<std::size_t>(std::max<std::int64_t>(reading.run.tokens[list.at].low, 1));
  if (list.count <= least) return;
  std::vector<Run> runs{{least, list.count}, {0, list.count - least}};
  for (const Run run : runs_to_drop(list.count, list.count > 200 ? 2 : 8)) {
    if (list.count - run.size() > least) runs.push_back(run);
  }
  const bool is_grid = !is_nested && std::ranges::any_of(list.sites, [&](std::size_t site) {
    const std::size_t reads = tokens_within(reading, site, list).size();
    return reading.is_number(site) ? reads > list.count && reads % list.count == 0 : reads > 1;
  });
  for (const Run run : runs) {
    drops.push_back(dropping(list, run, Side::rows, is_nested));
    if (!is_grid) continue;
    for (const Side side : {Side::columns, Side::both})
      drops.push_back(dropping(list, run, side, false));
  }
}

std::vector<Revision> all_drops(const Reading& reading, const Survey& survey) {
  constexpr std::size_t most_lists = 4;
  const std::vector<SiteFacts>& sites = reading.run.sites;
  const auto index_of = [&](Site site) -> std::size_t {
    return std::ranges::find(sites, site, &SiteFacts::site) - sites.begin();
  };
  std::vector<Revision> drops;
  for (const Dimension& dimension : survey.dimensions) {
    const std::size_t site = index_of(dimension.site);
    if (dimension.kind != Dimension::Kind::count || site == sites.size()) continue;
    std::vector<std::size_t> governed(dimension.governs.size());
    std::ranges::transform(dimension.governs, governed.begin(), index_of);
    std::erase(governed, sites.size());
    std::ranges::sort(governed);
    const bool is_nested = std::ranges::any_of(governed, [&](std::size_t other) {
      return rule_in(survey.largest, sites[other].site).is_count;
    });
    const std::vector<std::size_t>& reads = reading.of_site[site];
    for (std::size_t i = 0; i < std::min(reads.size(), most_lists) && !governed.empty(); ++i) {
      const std::int64_t count = reading.run.tokens[reads[i]].value;
      const std::size_t end = i + 1 < reads.size() ? reads[i + 1] : reading.run.tokens.size();
      if (count > 0)
        add_drops(reading, {reads[i], end, static_cast<std::size_t>(count), governed}, is_nested,
                  drops);
    }
  }
  return drops;
}

using Level = std::int64_t (*)(const Token&);

std::int64_t plainest(const Token& token) { return Range{token.low, token.high}.clamp(0); }
std::int64_t one(const Token& token) { return Range{token.low, token.high}.clamp(1); }
std::int64_t tenth(const Token& token) { return token.value / 10; }
std::int64_t highest(const Token& token) { return token.high; }

Revision levelling(std::size_t site, Level level) {
  return [=](const Reading& reading, Draft& draft) {
    for (const std::size_t i : reading.of_site[site])
      draft.values[i] = level(reading.run.tokens[i]);
  };
}

// A lone number keeps its distance from the sum of a list, or else its ratio to that.
Revision coupling(std::size_t lone, std::size_t list, bool by_ratio) {
  return [=](const Reading& reading, Draft& draft) {
    long double before = 0;
    long double after = 0;
    for (const std::size_t i : reading.of_site[list]) {
      const Token& token = reading.run.tokens[i];
      before += token.value;
      after += draft.dropped[i] ? 0 : Range{token.low, token.high}.clamp(draft.values[i]);
    }
    const std::size_t at = reading.of_site[lone].front();
    const Token& token = reading.run.tokens[at];
    const long double wanted =
        by_ratio && before != 0 ? token.value * after / before : token.value + after - before;
    draft.values[at] =
        static_cast<std::int64_t>(std::clamp<long double>(wanted, token.low, token.high));
  };
}

Revision both(Revision first, Revision second) {
  return
      [first = std::move(first), second = std::move(second)](const Reading& reading, Draft& draft) {
        first(reading, draft);
        second(reading, draft);
      };
}

std::shared_ptr<const Reading> read_back(const Grammar& grammar, const std::string& input) {
  if (input.size() > largest_read_back) return nullptr;
  Reading reading{grammar, input, grammar({.input = input, .wants_tokens = true})};
  if (!reading.run.is_valid()) return nullptr;
  reading.of_site.resize(reading.run.sites.size());
  for (std::size_t i = 0; i < reading.run.tokens.size(); ++i) {
    const Token& token = reading.run.tokens[i];
    if (token.site >= reading.of_site.size() || token.start > input.size() ||
        token.low > token.high)
      return nullptr;
    reading.of_site[token.site].push_back(i);
  }
  return std::make_shared<const Reading>(std::move(reading));
}

}  // namespace

Simpler simplify_by_reads(const Grammar& grammar, const Survey& survey, const std::string& input) {
  constexpr std::size_t most_coupled = 2;
  const auto reading = read_back(grammar, input);
  if (!reading) return {};
  std::vector<std::size_t> lists;
  std::vector<std::size_t> lones;
  for (std::size_t site = 0; site < reading->of_site.size(); ++site) {
    const std::size_t reads = reading->of_site[site].size();
    if (reading->is_number(site) && reads > 0 &&
        !rule_in(survey.largest, reading->run.sites[site].site).is_count)
      (reads > 1 ? lists : lones).push_back(site);
  }

  Simpler simpler;
  const auto add = [&](std::vector<Candidate>& candidates, Revision revise) {
    candidates.emplace_back(
        [reading, revise = std::move(revise)] { return respelt(*reading, revise); });
  };
  std::vector<Revision> plain = all_drops(*reading, survey);
  // Fewer items may do if they are larger, as for an overflow.
  for (std::size_t i = 0; i < std::min<std::size_t>(plain.size(), 8); ++i) {
    for (const std::size_t list : lists)
      add(simpler.coupled, both(plain[i], levelling(list, highest)));
  }
  for (const std::size_t list : lists) {
    for (const Level level : {plainest, one, tenth}) plain.push_back(levelling(list, level));
  }
  lones.resize(std::min(lones.size(), most_coupled));
  lists.resize(std::min(lists.size(), most_coupled));
  for (const Revision& revise : plain) {
    add(simpler.bold, revise);
    for (const std::size_t lone : lones) {
      for (const std::size_t list : lists) {
        for (const bool by_ratio : {false, true})
          add(simpler.coupled, both(revise, coupling(lone, list, by_ratio)));
      }
    }
  }
  return simpler;
}

}  // namespace puri::inputs
