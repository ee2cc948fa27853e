#pragma once

#include <vector>

#include "matrix/input.hpp"
#include "problems/lesson/figure.hpp"

namespace puri::matrix {

/// A proof that A cannot become B: every window covers an even number of these cells, yet A and B
/// differ in an odd number of them.
struct Witness {
  enum class Shape { cell, row, column };

  Shape shape;
  std::vector<doc::Cell> cells;
};

/// `difference` must be one that no flips can clear.
Witness find_witness(const Board& difference);

}  // namespace puri::matrix
