#pragma once

namespace puri {

enum class Simd { portable, avx2 };

/// The widest vector code that this processor runs. PURI_SIMD=portable|avx2 can lower it.
Simd simd_level();

}  // namespace puri
