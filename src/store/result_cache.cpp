#include "store/result_cache.hpp"

namespace puri {

std::string cached_result(const Cache& cache, const Words& conditions, const Stop& stop,
                          const std::function<std::string()>& make) {
  static const std::string build = digest_of_file("/proc/self/exe", SIZE_MAX);
  std::vector<std::string_view> key{"result", build};
  key.insert(key.end(), conditions.begin(), conditions.end());
  const CacheEntry entry = cache.obtain(
      digest(key), stop, [&](const fs::path& folder) { write_file(folder / "result", make()); });
  return read_file(entry.folder / "result", SIZE_MAX);
}

}  // namespace puri
