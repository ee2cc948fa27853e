#include <puri/puri.hpp>

#include "base/engine.hpp"

namespace puri {

std::string solve(std::string_view problem, std::string_view input) {
  const auto engine = find_engine(engines(), problem);
  if (!engine) throw std::invalid_argument("unknown problem: " + std::string(problem));
  return solve_text(*engine, input);
}

}  // namespace puri
