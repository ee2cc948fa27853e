#pragma once

#include "problems/pack/programs.hpp"

namespace puri {

/// Asks the problem's checker or, where it has none, compares the output with the answer. Broken if
/// the checker fails.
Response check_output(const PackPrograms& programs, const Case& test, const std::string& output,
                      const RunContext& context);

/// Whether another of the problem's own answers is as good as the case's. It is if the checker
/// cannot tell.
bool answers_agree(const PackPrograms& programs, const Case& test, const std::string& output,
                   const RunContext& context);

/// A table of examples may show a function's string without its quotes, so that it reads as a
/// number.
bool only_adds_quotes(std::string_view result, std::string_view stored);

}  // namespace puri
