#pragma once

#include "inputs/format/scanner.hpp"

namespace puri::formats {

/// What an expression may know of an item that came before it.
struct KnownName {
  std::string name;
  Slot slot = 0;
  Item::Kind kind = Item::Kind::number;
  bool is_word = false;
  int decimals = 0;
  std::size_t depth = 0;
  Spelling spelling = Spelling::plain;
  /// It is a field of these rows, whose fields have those slots.
  std::optional<Slot> rows;
  std::vector<Slot> fields;
  /// Its rows have ended, so only a sum can use it.
  bool is_closed = false;
};

struct Surroundings {
  /// The latest last.
  const std::vector<KnownName>& names;
  /// The item whose condition this is.
  const Item* subject = nullptr;
  /// How many of `i` and `j` have a meaning.
  std::size_t indexes = 0;
};

/// These throw BadInput.
Expr parse_number(Scanner& scanner, const Surroundings& around);
Expr parse_test(Scanner& scanner, const Surroundings& around);

bool is_function_name(std::string_view name);

}  // namespace puri::formats
