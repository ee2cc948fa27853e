#pragma once

#include "diagnose/judgement.hpp"
#include "repair/mutant_runner.hpp"

namespace puri::repair {

/// What the diagnosis of a counterexample has found, for the edits that depend on it.
edits::Clues diagnosed(const Judgement& judgement);

/// The classic slip of its language that the program has, with its line. The look of the code only
/// suggests one: it is named if the program with that mended passes the counterexample and the
/// problem's first cases. Throws Stopped.
std::optional<Finding> find_classic_slip(const Task& task, const Judgement& judgement);

}  // namespace puri::repair
