#pragma once

#include <functional>
#include <string>

#include "base/strings.hpp"
#include "system/cache.hpp"

namespace puri {

struct MadeResult {
  std::string bytes;
  /// False if the next attempt might well turn out better.
  bool lasting = true;
};

/// What `make` returns, unless this build of puri has stored a result for the same `conditions`.
/// If `make` throws, nothing is stored.
std::string cached_result(const Cache& cache, const Words& conditions, const Stop& stop,
                          const std::function<MadeResult()>& make);

}  // namespace puri
