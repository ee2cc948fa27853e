#pragma once

#include "problems/imports/imported.hpp"

namespace puri {

inline constexpr std::size_t largest_message = 8 << 20;

/// A problem as the Competitive Companion extension sends it, and as cph keeps it. It takes any
/// bytes, and trusts no field. Throws UsageError.
Imported read_companion_json(std::string_view text);

/// Such as "cf-954g" or "abc300_a". For another site it is made of the title, and may be empty.
std::string id_for(const std::string& link, const std::string& title);

}  // namespace puri
