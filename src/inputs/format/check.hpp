#pragma once

#include "inputs/format/scope.hpp"

namespace puri::formats {

/// Why an input does not have its format.
struct Fault {
  /// See `Value::at`.
  std::size_t at = 0;
  Text why;
  const Item* item = nullptr;
};

/// The first fault of an input that has a value for each item.
std::optional<Fault> first_fault(const Format& format, const Value& input);
/// The same for the bounds of one number.
std::optional<Fault> fault_of_number(Scope& scope, const Item& item, const Value& value);

/// The ends of an edge, in an order that shows whether two edges are the same.
std::pair<std::int64_t, std::int64_t> ends_of(const Item& edges, const Value& row);

}  // namespace puri::formats
