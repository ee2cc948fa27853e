#pragma once

#include "base/reader.hpp"

namespace puri::moo {

inline constexpr Range official_positions{1, 1'000'000'000};
inline constexpr std::size_t most_digits = 1'000'000;

}  // namespace puri::moo
