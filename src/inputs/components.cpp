#include "inputs/components.hpp"

#include <utility>

namespace puri::inputs {

std::int64_t Components::root(std::int64_t vertex) {
  std::int64_t top = vertex;
  for (auto up = parents_.find(top); up != parents_.end(); up = parents_.find(top))
    top = up->second;
  while (vertex != top) vertex = std::exchange(parents_[vertex], top);
  return top;
}

bool Components::join(std::int64_t a, std::int64_t b) {
  const std::int64_t first = root(a);
  const std::int64_t second = root(b);
  if (first != second) parents_[second] = first;
  return first != second;
}

}  // namespace puri::inputs
