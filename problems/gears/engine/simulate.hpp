#pragma once

#include <puri/gears.hpp>

#include <bit>
#include <span>

namespace puri::gears {

/// Whether the touching teeth differ: tooth 2 of the left gear and tooth 6 of the right.
inline bool meshed(Gear left, Gear right) { return ((left >> 2U ^ right >> 6U) & 1U) != 0; }

/// Makes one move, at one byte a gear. Returns how many gears turned.
inline std::size_t simulate(std::span<Gear> gears, Move move) {
  const std::size_t chosen = move.gear - 1;
  std::size_t first = chosen;
  std::size_t last = chosen;
  while (first > 0 && meshed(gears[first - 1], gears[first])) --first;
  while (last + 1 < gears.size() && meshed(gears[last], gears[last + 1])) ++last;
  int direction = (chosen - first) % 2 == 0 ? move.direction : -move.direction;
  for (std::size_t i = first; i <= last; ++i, direction = -direction) {
    gears[i] = std::rotl(gears[i], direction & 7);
  }
  return last - first + 1;
}

}  // namespace puri::gears
