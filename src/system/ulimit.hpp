#pragma once

#include <cstdint>

namespace puri {

enum class Ulimit { cpu_seconds, file_bytes, address_bytes, data_bytes };

/// Whether this process has a `ulimit` on the resource that is less than needed.
bool is_limited_below(Ulimit resource, std::int64_t needed);

}  // namespace puri
