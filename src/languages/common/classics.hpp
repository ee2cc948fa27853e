#pragma once

#include "repair/edits/editor.hpp"

// The classic slips that several languages have.
namespace puri::edits {

extern const Classic shared_rows;
extern const Classic shared_list;
extern const Classic numbers_as_text;
extern const Classic real_division;
extern const Classic comparator_overflow;
extern const Classic rest_of_line;

/// Puts the text around the node.
Splices wrapped(const std::string& before, const Node& node, const std::string& after);

/// A loop over a collection that its body changes by one of `methods`. It runs over a copy instead.
void copy_what_is_iterated(Editor& editor, const Node& node, std::string_view methods,
                           const std::string& before, const std::string& after);

/// A product of narrow numbers where a run has shown an overflow, and which is kept as a `wide`
/// one.
void cast_product(Editor& editor, const Node& node, const std::string& wide);

/// The expressions that a function or a lambda gives back.
std::vector<const Node*> results_of(const Node& callable);

/// The last statement before `node`, in its function, of which `reads` holds for some node.
const Node* reading_before(const Editor& editor, const Node& node, bool (*reads)(const Node&));

}  // namespace puri::edits
