#pragma once

#include <string_view>

#include "problems/reply.hpp"

// Whether a case may convict a program that has failed on it.
namespace puri {

/// How the program failed.
struct Charge {
  enum class Kind { wrong_answer, crash, too_slow };

  Kind kind = Kind::wrong_answer;
  std::string_view output;
  /// The problem supplied the input itself, so its reference has likely met it.
  bool is_own_case = false;
  /// Other cases have shown that the program and the reference solve the same problem.
  bool shares_problem = false;
};

struct Trust {
  enum class Level {
    sound,
    /// The reference may solve another problem. It does not if the two often agree.
    suspect_reference,
    /// The same, where the only sign is that the outputs are of different kinds.
    other_kind,
    /// There is a reason to doubt the input or its answer.
    doubtful,
    /// The reference has been shown to have no sound answer, so the case is set aside.
    unusable,
  };

  Level level = Level::sound;
  /// Unless it is sound: why, and what the user can do.
  Text reason;
  /// The note about a case that is set aside.
  Caveats caveats;
};

}  // namespace puri
