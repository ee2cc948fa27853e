#pragma once

#include <functional>

#include "inputs/format/syntax.hpp"

// Inputs that are near a given one. Each may break a condition, and has to be checked.
namespace puri::formats {

/// It changes a copy of the input.
using Revision = std::function<void(Value&)>;

/// Ways to make the input simpler, the boldest first. The format must outlive them.
std::vector<Revision> simplifications(const Format& format, const Value& input);

/// A small change at random: a value replaced, copied or swapped, or a list made longer.
void mutate(const Format& format, Value& input, std::uint64_t seed);

}  // namespace puri::formats
