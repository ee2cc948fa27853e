#pragma once

#include "problems/pack/files.hpp"

namespace puri {

/// Reads a metadata.yaml into `problem`. Each bad entry becomes a caveat, and the others stand.
void read_metadata(const fs::path& file, ProblemFiles& problem);
/// The same for the file's text. It throws if that is not a table in YAML.
void read_metadata_text(const std::string& text, ProblemFiles& problem);

}  // namespace puri
