#pragma once

#include "pack/files.hpp"

namespace puri {

/// Reads a metadata.yaml into `problem`. Each bad entry becomes a caveat, and the others stand.
void read_metadata(const fs::path& file, ProblemFiles& problem);

}  // namespace puri
