#pragma once

#include "program/build.hpp"

namespace puri {

/// Why a source may have been refused, where the compiler's own text does not say it plainly.
Findings advice_on_refusal(const Toolbox& toolbox, const Program& program,
                           const RunContext& context);

}  // namespace puri
