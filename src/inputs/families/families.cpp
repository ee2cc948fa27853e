#include "inputs/families/families.hpp"

namespace puri::inputs {

const std::vector<Family>& worst_families() {
  static const std::vector<Family> all = [] {
    std::vector<Family> families;
    for (const auto& kind : {graph_families(), grid_families(), sequence_families()})
      families.insert(families.end(), kind.begin(), kind.end());
    return families;
  }();
  return all;
}

const Family* family_of(std::uint64_t seed) {
  const std::uint64_t index = seed - first_family_seed;
  return index < worst_families().size() ? &worst_families()[index] : nullptr;
}

}  // namespace puri::inputs
