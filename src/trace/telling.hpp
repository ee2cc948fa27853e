#pragma once

#include "trace/state.hpp"

// Values and changes as a programmer would write them down, in no human language.
namespace puri::trace {

/// It is cut soon after `room` bytes, and may hold any character.
std::string told(const Value& value, std::size_t room);

/// Applies the step, and tells what it did to the variables: `dp[3] = 5`, `queue + (1, 2)`.
Words apply_and_tell(State& state, const Step& step, std::size_t room);

}  // namespace puri::trace
