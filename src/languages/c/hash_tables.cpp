#include <algorithm>
#include <array>
#include <ranges>

#include "languages/c/support.hpp"
#include "languages/c/texts.hpp"

namespace puri::c_language {
namespace {

// libstdc++ puts a number in the bucket of its remainder, and has these counts of buckets in turn.
constexpr std::array<std::int64_t, 5> bucket_counts{5087, 10273, 20753, 42043, 85229};

std::vector<std::int64_t> multiples_of_buckets(std::size_t count, std::int64_t greatest) {
  std::vector<std::int64_t> keys;
  for (std::size_t i = bucket_counts.size() - 1; i > 0 && keys.empty(); --i) {
    const std::int64_t buckets = bucket_counts.at(i);
    const auto different = static_cast<std::size_t>(std::min(buckets, greatest / buckets));
    // The table must outgrow the count before, early enough for many keys to follow.
    const auto outgrown = static_cast<std::size_t>(bucket_counts.at(i - 1));
    if (different <= outgrown || count < 2 * outgrown) continue;
    for (std::size_t key = 0; key < count; ++key)
      keys.push_back(buckets * static_cast<std::int64_t>(1 + key % different));
  }
  return keys;
}

}  // namespace

constinit const HashTable unordered_tables[1] = {
    {"unordered_map unordered_set unordered_multimap unordered_multiset", multiples_of_buckets,
     msg::unordered_remedy}};

}  // namespace puri::c_language
