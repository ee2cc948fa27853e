#include "store/result_cache.hpp"

namespace puri {

std::string cached_result(const Cache& cache, const Words& conditions, const Stop& stop,
                          const std::function<MadeResult()>& make) {
  std::vector<std::string_view> key{"result", digest_of_puri()};
  key.insert(key.end(), conditions.begin(), conditions.end());
  struct Fleeting {
    std::string bytes;
  };
  try {
    const CacheEntry entry = cache.obtain(digest(key), stop, [&](const fs::path& folder) {
      MadeResult result = make();
      if (!result.lasting) throw Fleeting{std::move(result.bytes)};
      write_file(folder / "result", result.bytes);
    });
    return read_file(entry.folder / "result", SIZE_MAX);
  } catch (Fleeting& result) {
    return std::move(result.bytes);
  }
}

}  // namespace puri
