#pragma once

namespace puri {

/// What a C++ program may use on one case. Other languages get an allowance on top.
struct Limits {
  int time_ms;
  int memory_mb;
  /// Otherwise every language has the same limits.
  bool allowances = true;
};

}  // namespace puri
