#pragma once

#include <optional>

#include "base/strings.hpp"

// The shape of an input as its samples show it, with no bounds yet.
namespace puri::statements {

/// The place of a `Thing` in its outline.
using Id = std::size_t;
/// An expression in the syntax of formats, in which `$3$` stands for the thing with that id.
using Formula = std::string;

Formula formula_of(Id id);
std::vector<Id> ids_in(const Formula& formula);

/// An item of the format to come, or one of the lengths of an item.
struct Thing {
  enum class Kind { integer, real, text, truth, moment, rows };
  enum class Role {
    /// The input has it.
    given,
    /// A length that is the same throughout an input, and so can have a name.
    shared_length,
    /// A length that each row or string has for itself.
    own_length,
  };

  std::string name;
  Kind kind = Kind::integer;
  Role role = Role::given;
  /// One for a list, and two for a grid.
  std::vector<Formula> counts;
  /// The number of a text's characters, or of a row's fields.
  std::optional<Formula> breadth;
  /// For rows. There are several if the first word tells them apart.
  std::vector<std::vector<Id>> parts;
  /// The rows that it is a field of, or the thing that it is a length of.
  std::optional<Id> owner;
  /// Each row is one string.
  bool is_spelt_as_words = false;
  bool starts_line = false;
  /// For each sample, its values there.
  std::vector<Words> seen;

  [[nodiscard]] Words all_seen() const;
};

struct Outline {
  std::vector<Thing> things;
  /// Those that are no fields and no lengths, in the input's order.
  std::vector<Id> top;
  /// They are a function's arguments, so a format may give them in any order.
  bool is_of_function = false;

  /// It has one value in an input.
  [[nodiscard]] bool is_lone(Id id) const;
  /// The thing itself, or all the fields within it.
  [[nodiscard]] std::vector<Id> leaves_of(Id id) const;
};

/// Nothing if some sample is no call with those parameters, or has values that no format has.
/// `widths_of_records` are the numbers of fields that the statement lists somewhere.
std::optional<Outline> outline_of_calls(const Words& inputs, const Words& parameters,
                                        const std::vector<std::size_t>& widths_of_records);

/// `layout` is a format that the inputs have.
Outline outline_of_lines(const std::string& layout, const Words& inputs);

}  // namespace puri::statements
