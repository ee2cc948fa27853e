#pragma once

#include "inputs/validator/survey.hpp"

namespace puri::inputs {

/// An input that is asked for.
struct Wish {
  enum class Frame : std::uint8_t {
    /// No dimension is much over `size`, and about every second input has small values too.
    small,
    /// Each dimension is `size` times what it is in that plan of the survey.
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
  /// It is as large as the grammar allows.
  bool is_full = false;
  /// The length of its longest list, or else its largest number.
  std::int64_t items = 0;
};

/// The grammar found nothing wrong with it. Nothing if no such input came of a few tries.
std::optional<Made> make_input(const Grammar& grammar, const Survey& survey, const Wish& wish);

}  // namespace puri::inputs
