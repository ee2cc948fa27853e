#pragma once

#include "problems/pack/files.hpp"
#include "problems/statement.hpp"

namespace puri {

/// What the folder tells of its problem. Many have no description.
doc::Statement statement_of(const ProblemFiles& files);

/// The text of a file, for a reader. It is empty if the file cannot be read.
std::string content_of(const fs::path& file);
doc::Sample sample_of(const FixedCase& test);

}  // namespace puri
