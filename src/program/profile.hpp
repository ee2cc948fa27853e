#pragma once

#include <cstddef>
#include <vector>

// Where a program's time goes.
namespace puri {

/// Reading and writing count only within the library's calls that have a quicker alternative.
enum class Activity { computing, reading, writing };

/// What a program was doing at one moment.
struct Sample {
  /// The innermost line of the user's source.
  std::size_t line = 0;
  Activity activity = Activity::computing;
};

/// At even intervals, in order. Moments outside the user's source are left out.
using Profile = std::vector<Sample>;

}  // namespace puri
