#include "system/ulimit.hpp"

#include <sys/resource.h>

#include <array>

namespace puri {

bool is_limited_below(Ulimit resource, std::int64_t needed) {
  constexpr std::array names{RLIMIT_CPU, RLIMIT_FSIZE, RLIMIT_AS, RLIMIT_DATA};
  rlimit limit{};
  return getrlimit(names.at(static_cast<std::size_t>(resource)), &limit) == 0 &&
         limit.rlim_cur < static_cast<rlim_t>(needed);
}

}  // namespace puri
