#pragma once

#include <set>
#include <string_view>

#include "repair/edits/editor.hpp"

// The slips of the languages that declare their types.

namespace puri::edits {

/// A narrow type, and the wider one that may be meant.
struct Widening {
  std::string_view from;
  std::string_view to;
  double cost;
};

struct IntegerTypes {
  /// The type of 64 bits.
  std::string_view wide;
  /// Adds what else must change once the words in `within` name the wider type. `declared` are the
  /// variables that then have it.
  void (*follow)(const Editor& editor, const Node& within,
                 const std::set<const Variable*>& declared, const Widening& widening,
                 Splices& splices);
  /// Whether every `int` of the program can be widened at once.
  bool widens_throughout;
};

/// Wider declarations, and casts.
void edit_types(Editor& editor, const Node& node, const IntegerTypes& integers);
void cast_to(Editor& editor, Kind kind, double cost, const Node& value, std::string_view type);
void enlarge_array(Editor& editor, const Node& size);

}  // namespace puri::edits
