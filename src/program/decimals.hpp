#pragma once

#include "program/source_file.hpp"

namespace puri {

/// The code with six more decimals wherever it asks for some, as in "%.2f" or `setprecision(2)`.
std::string with_more_decimals(const SourceFile& source);

}  // namespace puri
