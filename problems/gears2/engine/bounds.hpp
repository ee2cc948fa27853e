#pragma once

#include "gears/engine/bounds.hpp"

namespace puri::gears2 {

inline constexpr Bound gears_bound{.official = {1, 1000}, .limit = {1, gears::most_gears}};
inline constexpr Bound moves_bound{.official = {1, 1000}, .limit = gears::moves_bound.limit};

}  // namespace puri::gears2
