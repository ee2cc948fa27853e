#pragma once

#include "inputs/validator/search.hpp"

namespace puri::inputs {

/// What is known of a grammar without running it backwards.
struct SourceHints {
  /// The texts that its source compares something with.
  std::vector<std::string> words;
  /// Patterns that its source checks by other means: with a regular expression, or by comparing
  /// each character.
  std::vector<std::string> forms;
  /// What each site read in a few inputs that are known to be valid.
  std::map<Site, std::vector<std::string>> examples;
};

Rule rule_in(const Plan& plan, Site site);

/// New rules that may mend the run's first failure, the likeliest first.
std::vector<Rules> moves_after(const PlanRun& failed, const SourceHints& hints, bool may_resize);

/// Whether two sites, one just after the other, could be the ends of edges.
bool could_be_edges(const SiteFacts& first, const SiteFacts& second);
Rules edge_rules(const Plan& plan, Site first, Site second, TreeShape tree_shape, bool scrambled);

}  // namespace puri::inputs
