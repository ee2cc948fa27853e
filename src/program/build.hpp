#pragma once

#include <string>

#include "program/program.hpp"
#include "program/toolbox.hpp"

namespace puri {

/// Compiles in the sandbox, or finds the result in the cache. Throws SystemError for what is not
/// the source's fault, such as a missing compiler.
Program build(const Toolbox& toolbox, const SourceFile& source, Variant variant,
              const RunContext& context);

/// Changes whenever the result of `build` could.
std::string build_key(const SourceFile& source, Variant variant);

}  // namespace puri
