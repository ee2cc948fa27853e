#pragma once

#include "base/reader.hpp"

namespace puri::matrix {

/// Of N and of M.
inline constexpr Bound side_bound{.official = {1, 50}, .limit = {1, 1'000'000}};
inline constexpr std::int64_t most_cells = 4'000'000'000;

}  // namespace puri::matrix
