#pragma once

#include <optional>
#include <vector>

#include "judge/trial.hpp"

// How a slow program's time grows with the size of its input.
namespace puri {

/// The time on an input with so many items, without what the program takes to start.
struct Timing {
  std::int64_t items = 0;
  std::int64_t ms = 0;
};

/// From small to large. It has only times that are long enough to trust.
using Curve = std::vector<Timing>;

struct Growth {
  /// The time goes as this power of the number of items.
  double exponent = 0;
  /// Nothing if the reference is too quick to show its growth.
  std::optional<double> reference_exponent;
  /// On the largest input, which has `largest` items.
  std::int64_t estimated_ms = 0;
  std::int64_t largest = 0;
  /// Otherwise the problem may allow larger inputs than puri could make.
  bool is_full = false;
  Curve curve;
  Curve reference_curve;
};

/// Times the program and the reference on inputs that have the timeout's shape. Nothing if the
/// times do not follow a power that accounts for a timeout. Each of its steps makes do with the
/// runs that fit in `patience`. Throws Stopped.
std::optional<Growth> measure_growth(const Tester& tester, const Trial& timeout,
                                     std::chrono::milliseconds patience);

}  // namespace puri
