#pragma once

#include "syntax/tree.hpp"

// For the files of this folder, which name roles on nearly every line.

namespace puri::syntax {

using enum Role;

}  // namespace puri::syntax
