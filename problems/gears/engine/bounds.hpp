#pragma once

#include "base/reader.hpp"

namespace puri::gears {

inline constexpr std::size_t teeth_count = 8;
inline constexpr std::int64_t gear_count = 4;
/// The longest train that the engine takes.
inline constexpr std::int64_t most_gears = 10'000'000;
inline constexpr Bound moves_bound{.official = {1, 100}, .limit = {0, 10'000'000'000}};

}  // namespace puri::gears
