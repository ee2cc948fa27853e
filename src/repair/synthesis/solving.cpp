#include "repair/synthesis/solving.hpp"

#include <algorithm>
#include <map>
#include <set>

namespace puri::synthesis {
namespace {

using edits::Editor;
using syntax::Phrase;
using Group = Observation::Group;

// They come after the common slips, and a shorter one comes before a longer.
constexpr double least_cost = 3;
constexpr double cost_of_leaf = 0.3;
// With fewer runs, too many expressions fit by chance.
constexpr std::size_t least_groups = 5;

// What the values of each run should add up to. Empty unless all the runs tell.
std::vector<std::int64_t> wanted_sums(const Observation& observation) {
  std::vector<std::int64_t> sums;
  for (const auto& [begin, end, run] : observation.groups) {
    if (!run->output || !run->answer) return {};
    std::int64_t sum = *run->answer - *run->output;
    for (std::size_t row = begin; row < end; ++row) sum += observation.own[row];
    sums.push_back(sum);
  }
  return sums;
}

// What has to be added to each of the operation's values to give the sums, if -1, 0 or 1 will do.
std::optional<std::int64_t> offset_for(const Observation& observation,
                                       const std::vector<std::int64_t>& sums, Operation operation,
                                       const Term& left, const Term& right) {
  std::int64_t offset = 0;
  for (std::size_t i = 0; i < sums.size(); ++i) {
    const auto [begin, end, run] = observation.groups[i];
    std::int64_t lack = sums[i];
    for (std::size_t row = begin; row < end; ++row) {
      const auto value = result_of(operation, left.values[row], right.values[row]);
      if (!value) return std::nullopt;
      lack -= *value;
    }
    const auto rows = static_cast<std::int64_t>(end - begin);
    if (i == 0) offset = std::clamp<std::int64_t>(lack, -1, 1);
    if (lack != offset * rows) return std::nullopt;
  }
  return offset;
}

bool has_failure(const Observation& observation) {
  return observation.groups.size() >= least_groups &&
         std::ranges::any_of(observation.groups,
                             [](const Group& group) { return group.run->fails; });
}

// How a new test is put together with the condition that is there.
enum class Joining { instead, narrows, widens };

using Truths = std::vector<bool>;

Truths joined_with(const Column& own, Joining joining, Truths test) {
  for (std::size_t row = 0; row < test.size(); ++row) {
    if (joining == Joining::narrows && own[row] == 0) test[row] = false;
    if (joining == Joining::widens && own[row] != 0) test[row] = true;
  }
  return test;
}

// How many of the runs that pass would go another way. Nothing if one that fails would not.
std::optional<std::size_t> disturbed_by(const Observation& observation, const Truths& truths) {
  std::size_t disturbed = 0;
  for (const auto& [begin, end, run] : observation.groups) {
    bool differs = false;
    for (std::size_t row = begin; row < end && !differs; ++row)
      differs = truths[row] != (observation.own[row] != 0);
    if (run->fails && !differs) return std::nullopt;
    if (!run->fails && differs) ++disturbed;
  }
  return disturbed;
}

bool holds(std::string_view sign, std::int64_t left, std::int64_t right) {
  const bool allows_equal = sign == "==" || sign == "<=" || sign == ">=";
  if (left == right) return allows_equal;
  return sign == "!=" || sign.starts_with(left < right ? '<' : '>');
}

class ConditionSearch {
 public:
  ConditionSearch(const Editor& editor, const syntax::Node& site, const Observation& observation)
      : editor_(editor), own_(editor.of(site)), observation_(observation) {}

  void consider(const Term& left, std::string_view sign, const Term& right) {
    // A run may pass by luck, and the new condition may be as right on another path.
    constexpr std::size_t runs_for_each_disturbed = 5;
    constexpr double cost_of_disturbing = 0.5;
    Truths test(left.values.size());
    for (std::size_t row = 0; row < test.size(); ++row)
      test[row] = holds(sign, left.values[row], right.values[row]);
    if (!tests_.insert(test).second) return;
    for (const Joining joining : {Joining::instead, Joining::narrows, Joining::widens}) {
      const auto disturbed =
          disturbed_by(observation_, joined_with(observation_.own, joining, test));
      if (!disturbed || runs_for_each_disturbed * *disturbed > observation_.groups.size()) continue;
      const Phrase phrase = editor_.join(left.phrase, sign, right.phrase);
      const double cost = least_cost + cost_of_leaf * (left.size + right.size) +
                          cost_of_disturbing * static_cast<double>(*disturbed);
      if (joining == Joining::instead)
        found.emplace(cost, std::pair(edits::Kind::relation, phrase));
      if (joining == Joining::narrows)
        found.emplace(cost, std::pair(edits::Kind::too_loose, editor_.join(own_, "&&", phrase)));
      if (joining == Joining::widens)
        found.emplace(cost, std::pair(edits::Kind::too_tight, editor_.join(own_, "||", phrase)));
    }
  }

  /// By cost.
  std::multimap<double, std::pair<edits::Kind, Phrase>> found;

 private:
  const Editor& editor_;
  Phrase own_;
  const Observation& observation_;
  std::set<Truths> tests_;
};

}  // namespace

void solve_value(Editor& editor, const syntax::Node& site, const Observation& observation,
                 const Stop& stop) {
  constexpr std::size_t most_edits = 8;
  const std::vector<std::int64_t> sums = wanted_sums(observation);
  if (sums.empty() || !has_failure(observation)) return;
  std::vector<Term> leaves = observation.leaves;
  leaves.insert(leaves.begin(), {editor.of(site), observation.own});
  const std::vector<Term> terms = with_pairs(editor, leaves);
  std::size_t added = 0;
  for (int size = 2; size <= 4 && added == 0; ++size) {
    for (const Term& left : terms) {
      throw_if(stop);
      for (const Term& right : terms) {
        if (left.size + right.size != size) continue;
        for (const Operation operation : operations) {
          const auto offset = offset_for(observation, sums, operation, left, right);
          if (!offset || added == most_edits) continue;
          Phrase phrase = phrase_for(editor, operation, left, right);
          if (*offset != 0) phrase = editor.join(phrase, *offset > 0 ? "+" : "-", {"1"});
          editor.put(edits::Kind::expression,
                     least_cost + cost_of_leaf * (size + (*offset != 0 ? 1 : 0)), site, phrase);
          ++added;
        }
      }
    }
  }
}

void solve_condition(Editor& editor, const syntax::Node& site, const Observation& observation,
                     const Stop& stop) {
  constexpr std::size_t most_edits = 40;
  if (!has_failure(observation)) return;
  const std::vector<Term> terms = with_pairs(editor, observation.leaves);
  ConditionSearch search(editor, site, observation);
  for (const Term& left : terms) {
    throw_if(stop);
    for (const Term& right : terms) {
      if (right.size > 1 || left.is_constant) break;
      for (const char* sign : {"==", "<", ">", "<=", ">=", "!="})
        search.consider(left, sign, right);
    }
  }
  std::size_t added = 0;
  for (const auto& [cost, change] : search.found) {
    if (added++ < most_edits) editor.put(change.first, cost, site, change.second);
  }
}

}  // namespace puri::synthesis
