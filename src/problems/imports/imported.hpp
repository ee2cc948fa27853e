#pragma once

#include "problems/pack/own_problems.hpp"

namespace puri {

/// A problem that another tool has described.
struct Imported {
  /// One that `is_plain_id` accepts.
  std::string id;
  ProblemParts parts;
};

inline constexpr std::size_t most_samples = 200;

}  // namespace puri
