#pragma once

#include "diagnose/judgement.hpp"
#include "program/source_file.hpp"

// The last stage: from a verdict to findings.
namespace puri {

/// The judgement as the cases left it, with no more runs.
Judgement as_examined(const Examination& examination);

/// Shrinks the failure, if there is one, then names the mistake or else finds a pattern. If the
/// work is stopped, the judgement has what was found so far.
Judgement investigate(const Tester& tester, const SourceFile& source,
                      const Examination& examination);

}  // namespace puri
