#pragma once

#include "inputs/format/syntax.hpp"

// The properties that hardly any random sequence has: `balanced`, `route` and `alternates`. So a
// sequence is drawn or changed freely, and then mended.
namespace puri::formats {

bool is_balanced(std::string_view text);
/// It keeps as many of the brackets as it can, and drops the last if there is one too many.
std::string balanced(std::string text);

/// Whether the rows, in some order, lead from each one's first field to its second.
bool is_route(const Item& rows, const Value& value);
/// Makes each row start where the one before it ends.
void join_into_route(const Item& rows, Value& value);

/// The first field that does not take its turn. Null if all do.
const Value* first_out_of_turn(const Item& rows, const Value& value);
void put_in_turn(const Item& rows, Value& value);

}  // namespace puri::formats
