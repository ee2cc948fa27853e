#pragma once

#include "diagnose/growth.hpp"

namespace puri {

/// Such as "N²". Times cannot tell N from N log N, so both have one name.
Text order_words(double exponent);
/// Such as "40 s" or "3 days", with no more digits than an estimate deserves.
Text duration_words(std::int64_t ms);
/// The hint `growth`.
Finding growth_hint(const Growth& growth);

}  // namespace puri
