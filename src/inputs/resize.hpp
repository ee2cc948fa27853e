#pragma once

#include <cstdint>
#include <functional>
#include <vector>

#include "inputs/structure.hpp"

// Changes to the length of a list that keep the rest of the input in step.

namespace puri::inputs {

/// The items that leave a list.
class Removal {
 public:
  /// The runs must rise, and must not overlap.
  explicit Removal(std::vector<Run> runs);

  [[nodiscard]] bool has(std::size_t item) const;
  /// How many of them come before an item that stays.
  [[nodiscard]] std::size_t before(std::size_t item) const;
  [[nodiscard]] std::size_t size() const { return sums_.back(); }

 private:
  [[nodiscard]] std::size_t runs_up_to(std::size_t item) const;

  std::vector<Run> runs_;
  std::vector<std::size_t> sums_{0};
};

/// Drops their parts and lowers the count. The ids stay as they are.
void remove_items(const List& list, const Removal& removal, Draft& draft);

/// The item that stays and takes the place of one that leaves. It may be a number that is no item,
/// such as the parent of a root.
using Heir = std::function<std::int64_t(std::int64_t item)>;

/// Removes them, has every id name the same item as before or its heir, and drops the edges that
/// this makes needless. A tree stays a tree, and a connected graph stays connected.
void merge_items(const List& list, const Removal& removal, const Heir& heir, Draft& draft);

/// Gives the numbers that are left their ranks, from `first`, so that their order stays.
void rank(const std::vector<std::size_t>& scalars, std::int64_t first, Draft& draft);

/// Has one item stand twice, and raises the count.
void repeat_item(const List& list, std::size_t item, Draft& draft);

}  // namespace puri::inputs
