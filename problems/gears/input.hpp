#pragma once

#include <puri/gears.hpp>

#include <string>
#include <vector>

#include "problems/definition.hpp"

namespace puri::gears {

/// What differs between the two gear problems.
struct Rules {
  /// 14891: the input has no T, and gear i scores 2^(i-1) and not 1.
  bool four_gears;
  Range gears;
  Range moves;
};

/// An input as plain values.
struct Input {
  std::vector<std::string> teeth;
  std::vector<Move> moves;
};

Input parse(const Rules& rules, const std::string& clean);
std::string format(const Rules& rules, const Input& input);

/// Whether the touching teeth of gear `left`, from 0, and of the next gear differ.
inline bool is_meshed(const std::vector<std::string>& teeth, std::size_t left) {
  return teeth[left][2] != teeth[left + 1][6];
}
/// Makes it so, by the tooth of the next gear.
inline void set_meshed(std::vector<std::string>& teeth, std::size_t left, bool meshed) {
  teeth[left + 1][6] = (teeth[left][2] == '0') == meshed ? '1' : '0';
}

/// Random teeth, of which about `meshed_percent` of the touching pairs differ, and random moves.
Input random_input(Random& random, std::size_t gears, std::size_t moves,
                   std::size_t meshed_percent);
std::string generate(const Rules& rules, Random& random, Size size);

}  // namespace puri::gears
