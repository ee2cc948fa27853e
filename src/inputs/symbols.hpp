#pragma once

#include <cstdint>
#include <vector>

#include "inputs/structure.hpp"

namespace puri::inputs {

/// One field as a plain row of numbers. Each is a value, the index of a choice, or a letter of a
/// word.
struct Symbols {
  std::vector<std::int64_t> values;
  Range bounds;
  /// Of its rows, if it is a grid. Otherwise 0.
  std::size_t width = 0;
  bool are_letters = false;
};

/// Empty for a field of counts, or one that mixes numbers and words.
Symbols symbols_of(const Draft& draft, std::size_t field);
/// There must be as many values as `symbols_of` gave.
void set_symbols(std::size_t field, const std::vector<std::int64_t>& values, Draft& draft);

/// The cells of a grid that its rules most likely fix: a wall all round, and marks such as a start.
std::vector<bool> fixed_cells(const Symbols& grid);
/// The values of the other cells, the commonest first.
std::vector<std::int64_t> common_values(const Symbols& symbols, const std::vector<bool>& fixed);

}  // namespace puri::inputs
