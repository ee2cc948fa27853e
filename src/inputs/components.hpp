#pragma once

#include <cstdint>
#include <unordered_map>

namespace puri::inputs {

/// Which vertices of a graph its edges have joined so far.
class Components {
 public:
  /// False if they were joined already.
  bool join(std::int64_t a, std::int64_t b);
  /// The vertex that stands for all that are joined to this one.
  std::int64_t root(std::int64_t vertex);

 private:
  std::unordered_map<std::int64_t, std::int64_t> parents_;
};

}  // namespace puri::inputs
