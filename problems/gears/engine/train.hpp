#pragma once

#include <optional>
#include <vector>

#include "gears/engine/input.hpp"
#include "gears/engine/simulate.hpp"
#include "gears/engine/tree.hpp"

namespace puri::gears {

/// Any number of gears. Simulation is the fastest way while meshed runs are short, as they are
/// for random teeth. Once it has cost more than a tree would have, the tree takes over.
class Train {
 public:
  explicit Train(std::vector<Gear> gears)
      : gears_(std::move(gears)), credit_(building_cost * static_cast<std::int64_t>(size())) {}

  void turn(Move move) {
    if (tree_) return tree_->turn(move);
    credit_ += move_cost - static_cast<std::int64_t>(simulate(gears_, move));
    if (credit_ < 0) tree_.emplace(gears_);
  }
  /// Makes the moves of the clean lines at the start of `bytes`, up to `most`.
  Taken take(std::string_view bytes, std::int64_t most) {
    return take_clean_moves(bytes, size(), most, [this](Move move) { turn(move); });
  }
  [[nodiscard]] std::size_t size() const { return gears_.size(); }
  [[nodiscard]] std::vector<Gear> gears() const { return tree_ ? tree_->gears() : gears_; }

 private:
  // Roughly what the tree costs, in simulated gears: to build, for each gear, and for each move.
  static constexpr std::int64_t building_cost = 8;
  static constexpr std::int64_t move_cost = 64;

  std::vector<Gear> gears_;
  std::int64_t credit_;
  std::optional<GearTree> tree_;
};

}  // namespace puri::gears
