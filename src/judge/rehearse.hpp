#pragma once

#include "judge/judge.hpp"

namespace puri {

struct Rehearsal {
  /// Its verdict is that of the first case that failed.
  Judgement judgement;
  std::vector<Trial> trials;
  /// For each trial: its crash, and what else it shows by itself.
  std::vector<Text> remarks;
};

/// Runs a program on every one of a few cases, and keeps all that it printed.
Rehearsal rehearse(const Workshop& workshop, const Task& task, const SourceFile& source,
                   const std::vector<Case>& cases, const std::string& input_file);

}  // namespace puri
