#pragma once

#include <set>
#include <string>
#include <string_view>

// What answers say, apart from their labels and their length.
namespace puri {

/// Its different lines, each without a label such as "#2" or "Case 2:", and with a run of equal
/// words as one. So many noes are the same answer as one.
std::set<std::string> gist_of_answer(std::string_view answer);

/// Whether one output is all numbers, and the other has words but no number.
bool are_of_different_kinds(std::string_view expected, std::string_view actual);

}  // namespace puri
