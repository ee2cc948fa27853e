#pragma once

#include "repair/edits/editor.hpp"

// The classic slips that several languages have.
namespace puri::edits {

extern const Classic shared_rows;
extern const Classic shared_list;
extern const Classic numbers_as_text;
extern const Classic real_division;
extern const Classic comparator_overflow;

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

/// `node` reads a line. If the statement that read before it has a node that `reads_word`, the rest
/// of that word's line is still waiting, and `skipping` is put after it.
void skip_rest_of_line(Editor& editor, const Node& node, const std::string& skipping,
                       bool (*reads_word)(const Node&));

}  // namespace puri::edits
