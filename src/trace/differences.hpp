#pragma once

#include "trace/trace.hpp"

namespace puri::trace {

/// Few and small changes that turn one value into the other, at that path of that cell.
std::vector<Change> differences(const Value& before, const Value& after, std::uint32_t cell,
                                Path path = {});

}  // namespace puri::trace
