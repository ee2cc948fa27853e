#pragma once

#include <istream>
#include <string>
#include <vector>

namespace puri::gears {

/// Reads `count` gears, K and the moves, and returns the teeth at the end.
std::vector<std::string> oracle_teeth(std::istream& input, std::size_t count);

std::string oracle(const std::string& input);

}  // namespace puri::gears
