#pragma once

#include "program/source_file.hpp"

namespace puri::repair {

/// The source with another text, made ready in the same way: with its headers, and with the caller
/// of its `solution` if it has one.
SourceFile edited_source(const SourceFile& source, const std::string& text);

}  // namespace puri::repair
