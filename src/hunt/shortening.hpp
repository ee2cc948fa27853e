#pragma once

#include <optional>
#include <span>

#include "judge/trial.hpp"
#include "program/source_file.hpp"
#include "program/toolbox.hpp"

namespace puri {

/// The smallest input is not always the easiest to follow, since a few numbers may ask for hundreds
/// of turns. If the program takes many steps to this wrong answer, this looks near it for an input
/// on which it fails in far fewer. `passed` are trials that it passed. Throws Stopped.
std::optional<Trial> with_shorter_run(const Toolbox& toolbox, const Tester& tester,
                                      const SourceFile& source, std::span<const Trial> passed,
                                      const Trial& failure);

}  // namespace puri
