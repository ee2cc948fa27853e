#pragma once

#include "syntax/tree.hpp"

namespace puri::syntax {

using enum Role;

/// Gives a node its role, and its children the fields that tree.hpp names. They have the grammar's.
void unify(Node& node, const std::vector<Node*>& children, Dialect dialect);

}  // namespace puri::syntax
