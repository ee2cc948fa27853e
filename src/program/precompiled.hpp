#pragma once

#include <string>

#include "base/strings.hpp"
#include "system/cache.hpp"

namespace puri {

/// Work that a build need not do again.
struct Precompiled {
  CacheEntry entry;
  /// What the compiler needs to find it.
  Words flags;
  /// The one of the source's own headers that it holds, if any.
  std::string own_header;
};

}  // namespace puri
