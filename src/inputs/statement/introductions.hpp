#pragma once

#include "inputs/statement/naming.hpp"

// Where a statement first gives names to the things of an outline.
namespace puri::statements {

struct Introductions {
  Names names;
  /// For each sentence, the thing that it is about by its place alone.
  std::vector<std::optional<Topic>> topics;
  /// The statement's lines and counts are those of the outline.
  bool confirms_layout = true;
};

/// The parameters, and the fields that a list such as `[a, b]` names. Those get the same names in
/// the outline, where a format can spell them.
Introductions introduce_parameters(Outline& outline, const Words& sentences);

/// For an input of lines: each sentence that speaks of a line names what the next one holds.
Introductions introduce_lines(Outline& outline, const Words& sentences);

}  // namespace puri::statements
