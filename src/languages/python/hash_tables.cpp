#include <set>

#include "languages/python/support.hpp"
#include "languages/python/texts.hpp"

namespace puri::python {
namespace {

// CPython's hash of a small number is the number. A search looks at `run` slots in a row, and then
// jumps. Each slot on one key's way is filled by its own number, and that key then comes again and
// again.
std::vector<std::int64_t> along_probes(std::int64_t run, std::size_t count, std::int64_t greatest) {
  // A dict and a set both have this many slots for so many keys.
  constexpr std::int64_t slots = 1 << 15;
  constexpr std::size_t filled = 11'000;
  constexpr std::int64_t sought = slots + 1;
  if (count < 3 * filled / 2 || greatest < sought) return {};
  std::set<std::int64_t> blockers;
  for (std::int64_t slot = 1, perturb = sought; blockers.size() < filled;) {
    const std::int64_t end = slot + (slot + run <= slots ? run : 1);
    // A key of 0 may not be allowed.
    for (std::int64_t each = slot; each < end; ++each) blockers.insert(each == 0 ? slots : each);
    perturb >>= 5;
    slot = (5 * slot + perturb + 1) % slots;
  }
  std::vector<std::int64_t> keys(blockers.begin(), blockers.end());
  keys.resize(count, sought);
  return keys;
}

std::vector<std::int64_t> against_dict(std::size_t count, std::int64_t greatest) {
  return along_probes(1, count, greatest);
}

std::vector<std::int64_t> against_set(std::size_t count, std::int64_t greatest) {
  constexpr std::int64_t linear_probes = 10;
  return along_probes(linear_probes, count, greatest);
}

}  // namespace

constinit const HashTable hash_tables[2] = {
    {"dict defaultdict Counter {", against_dict, msg::dict_remedy},
    {"set frozenset", against_set, msg::dict_remedy}};

}  // namespace puri::python
