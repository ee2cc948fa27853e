#pragma once

#include "syntax/tree.hpp"
#include "trace/trace.hpp"

namespace puri::trace {

std::map<std::string, Use> uses_of(const syntax::Tree& tree);
std::vector<Halving> halvings_of(const syntax::Tree& tree);

/// Whether it has only names, integers, indexes and arithmetic, and so changes nothing.
bool is_plain_sum(const syntax::Node& expression);

}  // namespace puri::trace
