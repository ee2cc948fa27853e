#pragma once

#include "base/finding.hpp"
#include "judge/trial.hpp"
#include "program/language.hpp"

// Where the time of a timeout goes.
namespace puri {

/// `slow-input` and `slow-output` if they take half the time, and last `hot-line` if another line
/// stands out.
Findings find_hot_spots(const Tester& tester, const Language& language, const Trial& timeout);

/// Whether they put the timeout down to input or output alone, and so not to the method.
bool blames_input_or_output(const Findings& hot_spots);

/// `timing` is `too-slow` or `endless-loop`. It gets the hot line, and whichever of them the other
/// makes wrong or needless is left out.
Findings with_hot_spots(std::optional<Finding> timing, Findings hot_spots);

}  // namespace puri
