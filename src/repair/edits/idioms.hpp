#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "repair/edits/edit.hpp"
#include "syntax/phrase.hpp"
#include "syntax/scopes.hpp"

namespace puri::edits {

class Editor;

/// A way to rewrite something, and its cost.
struct Option {
  std::string text;
  double cost;
};

/// A condition that an edit may add, and its cost.
struct Test {
  syntax::Phrase phrase;
  double cost;
};

/// How one language spells what the edits write, and the slips that only it has. The defaults are
/// those of the languages with braces. A list of words has single spaces between them.
struct Idioms {
  /// The operators that it writes in place of C's.
  Dictionary<std::string_view> spellings;
  std::string_view negation = "!";
  std::string_view truth = "true";
  std::string_view falsehood = "false";
  std::string_view terminator = ";";
  std::string_view empty_statement = "{}";
  std::string_view else_if = "else if";
  /// What stands before the name of a new variable for a whole number.
  std::string_view new_number = "int ";
  /// Two starts for a minimum, the second far larger than the first.
  std::string_view huge_numbers;
  /// The names of the largest and the smallest `int`.
  std::string_view largest_int;
  std::string_view smallest_int;
  /// Conversions of printf that it has besides the usual ones.
  std::string_view more_conversions;

  bool has_min_and_max = true;
  bool has_streams = false;
  bool loops_have_else = false;
  bool chains_comparisons = false;
  bool truth_is_a_number = true;

  /// The names that show a statement to print, and to read input.
  std::string_view printing;
  std::string_view reading;
  /// Groups of names that are mistaken for each other.
  std::span<const std::string_view> confusable;

  /// What stands before `max` and its kin.
  std::string (*library)(const Editor& editor);
  /// Division that drops the remainder. Without this, `/` does.
  syntax::Phrase (*quotient)(const Editor& editor, const syntax::Phrase& left,
                             const syntax::Phrase& right);

  // These give a statement without its terminator, or nothing if there is none.
  /// `literal` is an integer, or a string in double quotes.
  std::string (*print)(const Editor& editor, const std::string& literal);
  std::string (*exit)(const syntax::Node& place);
  std::string (*sort)(const Editor& editor, const syntax::Variable& list);
  /// For an array or a container whose type is declared.
  std::string (*clear)(const Editor& editor, const syntax::Variable& variable);
  /// Makes `name` a copy of a list or a table, with rows of its own.
  std::string (*copy)(const Editor& editor, const syntax::Variable& list, const std::string& name);

  /// Changes the operators that may be meant in place of `sign`.
  void (*adapt_signs)(std::string_view sign, std::vector<Option>& others);
  /// Adds conditions that only it can test.
  void (*add_tests)(const Editor& editor, const syntax::Node& place, std::vector<Test>& tests);
  /// Whether a node is a fixed formula, which no edit could improve.
  bool (*is_boilerplate)(const syntax::Node& node);
  /// It is shown every node, and adds the edits for the language's own slips.
  void (*edit_slips)(Editor& editor, const syntax::Node& node);
  /// The same for its classic slips. Each of those edits may cost a build even at `--reveal hint`,
  /// so it adds only those that are likely.
  void (*edit_classics)(Editor& editor, const syntax::Node& node);
};

}  // namespace puri::edits
