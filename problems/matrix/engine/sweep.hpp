#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

namespace puri::matrix {

/// The greedy method, 64 cells at a time and one row after another.
///
/// Read a row as a polynomial over GF(2), column c being x^c. A window that starts at column c
/// adds x^c (1 + x + x²) to three rows. So a row's difference, divided by 1 + x + x², is the xor of
/// the flips that start in that row and in the two above it.
class Sweep {
 public:
  Sweep(std::size_t rows, std::size_t columns);

  [[nodiscard]] std::size_t words_per_row() const { return above_.size(); }
  /// Takes the next row of A xor B, column 0 in the lowest bit.
  void add_row(std::span<const std::uint64_t> difference);
  /// After the last row: the number of flips, or nothing if A cannot become B.
  [[nodiscard]] std::optional<std::uint64_t> flips() const;

 private:
  std::size_t rows_left_;
  std::size_t columns_;
  std::vector<std::uint64_t> above_;
  std::vector<std::uint64_t> two_above_;
  std::uint64_t flips_ = 0;
  bool possible_ = true;
};

}  // namespace puri::matrix
