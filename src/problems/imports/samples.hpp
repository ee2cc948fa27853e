#pragma once

#include "problems/imports/imported.hpp"

// Samples as people keep them.
namespace puri {

struct SampleNames {
  std::string input;
  /// Empty if there is none.
  std::string answer;
};

/// The inputs among some files' names, in order, each with its answer. It knows input.txt and
/// output.txt, numbered pairs, `.in` with `.out` or `.ans`, and folders named `in` and `out`.
std::vector<SampleNames> pair_samples(const Words& names);

/// Those of a folder, and of the folders in it where tools keep samples.
std::vector<FixedCase> sample_files_in(const fs::path& folder);

/// The samples of a folder, of a `.prob` file or of a BaekjoonHub README, with what else those
/// tell. `parameters` are the reference's, if it is a function. Throws UsageError if there are
/// none.
ProblemParts read_samples(const fs::path& path, const std::optional<Words>& parameters);

}  // namespace puri
