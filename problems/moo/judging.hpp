#pragma once

#include "moo/input.hpp"

namespace puri::moo {

std::vector<std::string> cases(Random& random);
std::string probe(Random& random);
std::vector<std::string> simplify(const std::string& clean);
std::vector<InputFeature> features(const std::string& clean);
std::vector<Mistake> mistakes();

}  // namespace puri::moo
