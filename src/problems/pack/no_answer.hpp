#pragma once

#include "problems/pack/programs.hpp"

// What a reference prints for an input that the statement promised would not come.
namespace puri {

/// The word, such as null or None, with which the answer shows a value that was never set. Empty if
/// it has none, or if the input, a reference's strings or a stored answer account for it.
std::string missing_value_in(const PackPrograms& programs, std::string_view input,
                             std::string_view answer, const RunContext& context);

/// A count of zero tests, or only the line that ends them. Validators allow that, but judges never
/// ask it.
bool holds_no_test(const Case& test);

/// Nothing at all, or a number that programs use for infinity. Either may be a true answer too.
bool looks_like_no_answer(const Case& test);

}  // namespace puri
