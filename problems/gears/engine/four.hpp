#pragma once

#include <puri/gears.hpp>

#include <array>
#include <cstdint>
#include <vector>

#include "gears/engine/input.hpp"

namespace puri::gears {

/// Four gears as an automaton. Their offsets have only 8^4 joint values and there are 8 different
/// moves, so a move is one look-up in a table.
class FourGears {
 public:
  /// The table is built only if `expected_moves` repay its 32,768 simulated ones.
  FourGears(const std::array<Gear, 4>& gears, std::int64_t expected_moves);

  void turn(Move move) {
    const unsigned code = 2 * static_cast<unsigned>(move.gear - 1) + (move.direction < 0 ? 1 : 0);
    state_ = table_.empty() ? successor(state_, code) : table_[state_ + code];
  }
  /// Makes the moves of the clean lines at the start of `bytes`, up to `most`.
  Taken take(std::string_view bytes, std::int64_t most);
  [[nodiscard]] static std::size_t size() { return 4; }
  [[nodiscard]] int score() const;

 private:
  /// Three bits of offset for each gear, above three free bits where a move's code is added.
  using State = std::uint16_t;

  Taken take_avx2(std::string_view bytes, std::int64_t most);
  [[nodiscard]] std::array<Gear, 4> gears_in(unsigned state) const;
  [[nodiscard]] State successor(unsigned state, unsigned code) const;

  std::array<Gear, 4> start_;
  std::vector<State> table_;
  State state_ = 0;
};

}  // namespace puri::gears
