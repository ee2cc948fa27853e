#pragma once

#include "doc/statement.hpp"
#include "pack/files.hpp"

namespace puri {

/// What the folder tells of its problem. Many have no description.
doc::Statement statement_of(const ProblemFiles& files);

}  // namespace puri
