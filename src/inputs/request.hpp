#pragma once

#include <cstdint>
#include <string>

namespace puri::inputs {

/// An input that is asked for.
struct CaseRequest {
  enum class Frame : std::uint8_t {
    /// No dimension is much over `size`, and about every second input has small values too.
    small,
    /// Each dimension is `size` times what it is in the largest input, in one that favours its
    /// later
    /// dimensions, or in one of many short tests.
    largest,
    wide,
    many,
  };

  Frame frame = Frame::largest;
  double size = 1;
  /// It also picks the shape: they take the seeds in turn.
  std::uint64_t seed = 0;
};

struct Made {
  std::string text;
  /// It is as large as the problem allows.
  bool is_full = false;
  /// The length of its longest list, or else its largest number.
  std::int64_t items = 0;
};

}  // namespace puri::inputs
