#pragma once

namespace puri {

/// Whether to run the vector code: the processor has it, and PURI_SIMD is not `portable`.
bool uses_avx2();

}  // namespace puri
