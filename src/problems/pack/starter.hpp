#pragma once

#include "system/files.hpp"

namespace puri {

/// Writes a small working problem into a folder that is new or empty.
void write_starter_problem(const fs::path& folder);

}  // namespace puri
