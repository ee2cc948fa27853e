#pragma once

#include <map>

#include "inputs/statement/outline.hpp"
#include "inputs/statement/tokens.hpp"

// Which things of the outline a statement's words stand for.
namespace puri::statements {

/// Each stands for a thing, or for a length that is a formula.
using Names = std::map<std::string, Formula>;

Words spellings_of(const Names& names);
/// It also knows `a_i` and `Ai` for the items of `a`. Null for an unknown name.
const Formula* meaning_of_name(const Names& names, const std::string& name);

/// What a phrase with no name in it is about.
struct Topic {
  Id thing = 0;
  /// The talk is of its items.
  bool is_of_items = false;
};

/// What a noun phrase stands for, such as "the length of each item of a and b". A text or a list
/// that it names without more stands for itself. It is empty if the phrase stands for nothing.
std::vector<Formula> meaning_of_phrase(const Outline& outline, const Names& names, Span phrase,
                                       std::optional<Topic> topic);

/// The last thing that the phrase names.
std::optional<Topic> topic_of(const Outline& outline, const Names& names, Span phrase);

/// The lists such as `[a, b, c]` in a sentence, which may name the fields of a record.
std::vector<Words> lists_of_names(std::string_view sentence);

}  // namespace puri::statements
