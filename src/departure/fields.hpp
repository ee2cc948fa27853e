#pragma once

#include "departure/history.hpp"

// Two programs keep the same sharks or fireballs in a list, in the cells of a board or in a map,
// and in any order. The sorted values of one field are the same in all of those.
namespace puri::departure {

/// The whole numbers that the records within `value` have in that field, in ascending order.
trace::Value sorted_field(const trace::Value& value, Field field);

/// The same moments, with a variable for each field of each variable that holds records. They have
/// names such as `sorted(sharks[].size)` and `sorted(balls[][2])`.
History sorted_fields_of(const History& history, bool lists_are_records);

}  // namespace puri::departure
