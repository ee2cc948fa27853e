#pragma once

#include "trace/state.hpp"

// Values and changes as a programmer would write them down, in no human language.
namespace puri::trace {

/// It is cut soon after `room` bytes, and may hold any character.
std::string text_of_value(const Value& value, std::size_t room);

/// Applies the trace's step of that index, and tells what it changed, printed and returned:
/// `dp[3] = 5`, `queue + (1, 2)`, `» 7`, `↩ true`.
Words apply_and_describe(State& state, const Trace& trace, std::size_t index, std::size_t room);

}  // namespace puri::trace
