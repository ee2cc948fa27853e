#pragma once

#include "mend/rig.hpp"

// Puts many edits of a C, C++ or Java source into one text, with a choice between them at run time.
namespace puri::mend {

/// How a language spells what is put in.
struct Spelling {
  /// The number of the variant that is to run.
  std::string chosen;
  /// A function that takes the line of a statement that is about to run.
  std::string reach;
  /// Lines of their own before a variant, with its number after the first, and after it. They let
  /// a compiler's error be traced to the variant.
  std::string (*opening)(std::size_t);
  std::string closing;
};

/// The smallest statement or value that holds the edit and can be chosen at run time. Null if
/// there is none, as for the size of a global array.
const syntax::Node* slot_of(const syntax::Tree& tree, const Edit& edit);

/// With no edits, the statements report their lines. An edit with no slot is simply made.
syntax::Splices schemata_of(const syntax::Tree& tree, Batch batch,
                            const std::set<std::size_t>& refused, const Spelling& spelling);

}  // namespace puri::mend
