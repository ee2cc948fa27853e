#pragma once

#include <functional>
#include <vector>

#include "inputs/structure.hpp"

// The changes that the shrinker tries. None is sure to leave an input valid.

namespace puri::inputs {

/// It may refer to its structure, which must outlive it.
using Step = std::function<void(Draft&)>;

/// Ways to take items out of a list, the boldest first.
std::vector<Step> list_steps(const Structure& structure, const List& list);

/// Ways to lower many numbers at once.
std::vector<Step> levellings(const std::vector<std::size_t>& numbers);

/// Ways to make single words shorter, and single values plainer.
std::vector<Step> value_steps(const Structure& structure);

}  // namespace puri::inputs
