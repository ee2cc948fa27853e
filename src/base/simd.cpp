#include "base/simd.hpp"

#include <cstdlib>
#include <string_view>

namespace puri {

bool uses_avx2() {
#ifdef __x86_64__
  static const bool chosen = [] {
    const char* wanted = std::getenv("PURI_SIMD");
    return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2") &&
           (wanted == nullptr || std::string_view(wanted) != "portable");
  }();
  return chosen;
#else
  return false;
#endif
}

}  // namespace puri
