#include "base/simd.hpp"

#include <algorithm>
#include <cstdlib>
#include <string_view>

namespace puri {
namespace {

Simd supported() {
#ifdef __x86_64__
  return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2") ? Simd::avx2
                                                                          : Simd::portable;
#else
  return Simd::portable;
#endif
}

Simd wanted() {
  const char* value = std::getenv("PURI_SIMD");
  const std::string_view name = value == nullptr ? "" : value;
  return name == "portable" ? Simd::portable : Simd::avx2;
}

}  // namespace

Simd simd_level() {
  static const Simd level = std::min(supported(), wanted());
  return level;
}

}  // namespace puri
