#pragma once

#include "judge/judge.hpp"
#include "problems/compare.hpp"
#include "program/source_file.hpp"

namespace puri {

struct SampleRun {
  /// Its crash has a line wherever one could be found.
  Trial trial;
  std::optional<Difference> difference;
  Findings hints;
};

struct SampleRuns {
  /// Its verdict is that of the first case that failed.
  Ruling ruling;
  std::vector<SampleRun> runs;
  Findings notes;
  /// The cases that came after a timeout.
  std::size_t not_run = 0;
};

/// Runs a program on every one of a few cases, and keeps all that it printed.
SampleRuns run_samples(Tester tester, const SourceFile& source, const std::vector<Case>& cases);

}  // namespace puri
