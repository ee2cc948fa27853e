#pragma once

#include <optional>

#include "problems/compare.hpp"
#include "problems/problem.hpp"
#include "views/excerpt.hpp"

namespace puri {

/// The answer beside an output, as every view shows them.
struct Comparison {
  std::vector<MarkedLine> expected;
  std::vector<MarkedLine> actual;
  /// Where they first differ, in words. Empty if nothing is marked.
  Text caption;
};

Comparison comparison_of(const Case& test, const std::string& output, bool output_cut,
                         const std::optional<Difference>& difference, std::size_t most_columns,
                         Locale locale);

}  // namespace puri
