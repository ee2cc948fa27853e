#include "gears/engine/tree.hpp"

#include <bit>

namespace puri::gears {
namespace {

// Gears at odd indexes are seen in a mirror: tooth i becomes tooth 8 - i.
Gear mirror_odd(Gear gear, std::size_t index) {
  if (index % 2 == 0) return gear;
  unsigned mirrored = 0;
  for (unsigned tooth = 0; tooth < 8; ++tooth) mirrored |= (gear >> tooth & 1U) << (8 - tooth) % 8;
  return static_cast<Gear>(mirrored);
}

}  // namespace

void GearTree::Node::rotate(int steps) {
  first = std::rotl(first, steps);
  last = std::rotl(last, steps);
  meshed = std::rotl(meshed, steps);
  pending = static_cast<std::uint8_t>((pending + steps) % 8);
}

GearTree::GearTree(std::span<const Gear> gears) : nodes_(2 * gears.size() - 1) {
  build(root(), gears);
}

// The mask of the one pair between a node's children. The mirror swaps teeth 2 and 6, so the
// same tooth of both gears touches: 2 if the left one is plain, 6 if it is mirrored.
std::uint8_t GearTree::joint(Place place) const {
  const Gear difference = nodes_[place.left().node].last ^ nodes_[place.right().node].first;
  return std::rotr(difference, place.middle() % 2 == 1 ? 2 : 6);
}

void GearTree::pull_up(Place place) {
  const Node& left = nodes_[place.left().node];
  const Node& right = nodes_[place.right().node];
  const auto meshed = static_cast<std::uint8_t>(left.meshed & joint(place) & right.meshed);
  nodes_[place.node] = {left.first, right.last, meshed, 0};
}

void GearTree::build(Place place, std::span<const Gear> gears) {
  if (place.end - place.begin == 1) {
    const Gear gear = mirror_odd(gears[place.begin], place.begin);
    nodes_[place.node] = {gear, gear, 0xFF, 0};
    return;
  }
  build(place.left(), gears);
  build(place.right(), gears);
  pull_up(place);
}

// A call that enters a sibling starts at its edge, where each level has one child that is either
// turned whole or not reached. That keeps a move to three paths down the tree.
GearTree::Reach GearTree::turn_from(Place place, std::size_t gear, int steps) {
  Node& node = nodes_[place.node];
  if ((node.meshed & 1U) != 0) {
    node.rotate(steps);
    return {true, true};
  }
  nodes_[place.left().node].rotate(node.pending);
  nodes_[place.right().node].rotate(node.pending);
  const bool joined = (joint(place) & 1U) != 0;
  const std::size_t middle = place.middle();
  Reach reach{};
  if (gear < middle) {
    reach = turn_from(place.left(), gear, steps);
    reach.right = reach.right && joined && turn_from(place.right(), middle, steps).right;
  } else {
    reach = turn_from(place.right(), gear, steps);
    reach.left = reach.left && joined && turn_from(place.left(), middle - 1, steps).left;
  }
  pull_up(place);
  return reach;
}

void GearTree::turn(Move move) {
  const std::size_t index = move.gear - 1;
  turn_from(root(), index, (index % 2 == 0) == (move.direction > 0) ? 1 : 7);
}

void GearTree::collect(Place place, int steps, std::vector<Gear>& gears) const {
  const Node& node = nodes_[place.node];
  if (place.end - place.begin == 1) {
    gears.push_back(mirror_odd(std::rotl(node.first, steps), place.begin));
    return;
  }
  collect(place.left(), steps + node.pending, gears);
  collect(place.right(), steps + node.pending, gears);
}

std::vector<Gear> GearTree::gears() const {
  std::vector<Gear> gears;
  gears.reserve(root().end);
  collect(root(), 0, gears);
  return gears;
}

}  // namespace puri::gears
