#include "gears/oracle.hpp"

#include <sstream>

namespace puri::gears2 {

std::string oracle(const std::string& input) {
  std::istringstream stream(input);
  std::size_t count = 0;
  stream >> count;
  int south = 0;
  for (const std::string& teeth : gears::oracle_teeth(stream, count)) south += teeth[0] - '0';
  return std::to_string(south);
}

}  // namespace puri::gears2
