#pragma once

#include "problems/pack/programs.hpp"

namespace puri {

/// One call of a generator.
struct Recipe {
  fs::path file;
  /// A single generator takes none.
  std::optional<std::uint64_t> seed;
};

/// The generators take the seeds in turn. Both `gen` and the judge's cases go by this, so a seed
/// means the same input to each. The problem must have a generator.
Recipe recipe_for(const ProblemFiles& files, std::uint64_t seed);

/// What the generator prints, with LF line ends. Broken if it fails.
Reply<std::string> generate_input(const PackPrograms& programs, const Recipe& recipe,
                                  const RunContext& context);

}  // namespace puri
