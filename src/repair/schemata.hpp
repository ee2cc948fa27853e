#pragma once

#include "repair/mutant_runner.hpp"

// Puts many edits of a source into one text, with a choice between them at run time.
namespace puri::repair {

/// How a language spells what is put in, and where it allows that.
struct Schemata {
  /// The number of the variant that is to run.
  std::string_view chosen;
  /// A function that takes the line of a statement that is about to run.
  std::string_view reach;
  /// Lines of their own before a variant, with its number after the first, and after it. They let
  /// a compiler's error be traced to the variant.
  std::string (*opening)(std::size_t);
  std::string_view closing;
  /// Whether a statement or a block must stand just as it does.
  bool (*is_fixed)(const syntax::Node& statement);
  /// Whether a declaration whose value follows `head` needs a constant, or the very object.
  bool (*needs_exact_value)(const syntax::Node& declaration, std::string_view head);
  /// A variant's value, as one arm of a `?:`. Without this, it is put in brackets.
  std::string (*as_arm)(const syntax::Node& slot, const std::string& text);
};

/// The smallest statement or value that holds the edit and can be chosen at run time. Null if
/// there is none, as for the size of a global array.
const syntax::Node* slot_of(const syntax::Tree& tree, const Edit& edit, const Schemata& schemata);

/// With no edits, the statements report their lines. An edit with no slot is simply made.
syntax::Splices schemata_of(const syntax::Tree& tree, Batch batch,
                            const std::set<std::size_t>& refused, const Schemata& schemata);

}  // namespace puri::repair
