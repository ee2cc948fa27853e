#pragma once

#include <cmath>
#include <numbers>

namespace puri::repair {

/// Ochiai's measure, as if as many tests failed as passed. It takes the shares of each that run a
/// line, and goes from 0 to 1: how far the failing ones run it, and they alone.
inline double ochiai(double of_failing, double of_passing) {
  return of_failing == 0 ? 0 : of_failing / std::sqrt(of_failing + of_passing);
}

/// That of a line which every test runs.
inline constexpr double neutral_suspicion = std::numbers::sqrt2 / 2;

}  // namespace puri::repair
