#pragma once

#include "judge/trial.hpp"

namespace puri {

/// What became of a failure, or of a sign of one, when it was looked into.
struct Confirmation {
  enum class Cause {
    /// The program: it fails every time.
    program,
    /// The program, though it fails only now and then.
    unstable_program,
    /// The shortcut, whose passes are then worth nothing either.
    shortcut,
    /// The load on the machine.
    machine,
  };

  Cause cause;
  /// It fails unless the cause is the shortcut or the machine.
  Trial trial;
};

/// Any failure that was seen counts, unless more runs show that it was not the program's.
Confirmation confirm(const Tester& tester, Trial seen);

/// Whether a trial may count against the program, if its input is one that the problem did not
/// supply. Its caveats say why not.
Response verify_failure(const Tester& tester, const Trial& trial);
/// The same for one of the problem's own cases.
Response verify_own_failure(const Tester& tester, const Trial& trial);

}  // namespace puri
