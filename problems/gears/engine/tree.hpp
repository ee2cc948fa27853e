#pragma once

#include <puri/gears.hpp>

#include <span>
#include <vector>

namespace puri::gears {

/// A train of gears in which any move takes O(log T), however many gears it turns.
///
/// With every second gear mirrored, all the gears of a move turn the same way. So a meshed run
/// turns as one piece, and the 8-bit mask of the positions in which it is meshed turns with it.
/// A lazy segment tree over those masks finds the run and turns it.
class GearTree {
 public:
  explicit GearTree(std::span<const Gear> gears);

  void turn(Move move);
  [[nodiscard]] std::vector<Gear> gears() const;

 private:
  struct Node {
    Gear first;
    Gear last;
    /// Bit 0: all the gears below are meshed now. The mask rotates as they do.
    std::uint8_t meshed;
    /// Clockwise steps that the children have not been told of.
    std::uint8_t pending;

    void rotate(int steps);
  };

  /// A node and the gears [begin, end) below it. Nodes lie in pre-order, 2T - 1 in all.
  struct Place {
    std::size_t node;
    std::size_t begin;
    std::size_t end;

    [[nodiscard]] std::size_t middle() const { return (begin + end) / 2; }
    [[nodiscard]] Place left() const { return {node + 1, begin, middle()}; }
    [[nodiscard]] Place right() const { return {node + 2 * (middle() - begin), middle(), end}; }
  };

  /// Whether a turn went all the way to each end of a place.
  struct Reach {
    bool left;
    bool right;
  };

  [[nodiscard]] Place root() const { return {0, 0, (nodes_.size() + 1) / 2}; }
  [[nodiscard]] std::uint8_t joint(Place place) const;
  void build(Place place, std::span<const Gear> gears);
  void pull_up(Place place);
  Reach turn_from(Place place, std::size_t gear, int steps);
  void collect(Place place, int steps, std::vector<Gear>& gears) const;

  std::vector<Node> nodes_;
};

}  // namespace puri::gears
