#pragma once

#include "gears/input.hpp"

namespace puri::gears {

std::vector<std::string> cases(const Rules& rules, Random& random);
std::string probe(const Rules& rules, Random& random);
std::vector<std::string> simplify(const Rules& rules, const std::string& clean);
std::vector<InputFeature> features(const Rules& rules, const std::string& clean);
std::vector<Mistake> mistakes(const Rules& rules);

template <const Rules& rules>
constexpr Judging judging{
    .cases = [](Random& random) { return cases(rules, random); },
    .probe = [](Random& random) { return probe(rules, random); },
    .simplify = [](const std::string& clean) { return simplify(rules, clean); },
    .features = [](const std::string& clean) { return features(rules, clean); },
    .mistakes = [] { return mistakes(rules); },
};

}  // namespace puri::gears
