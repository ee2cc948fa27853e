#pragma once

#include "inputs/guess/guess.hpp"
#include "inputs/shrink/simplify.hpp"

namespace puri {

inline std::vector<Candidate> simplify_by_guess(const std::string& input) {
  auto [bold, fine, coupled] = inputs::simplify(inputs::guessed_structure(input), input);
  return inputs::in_turn({bold, fine});
}

}  // namespace puri
