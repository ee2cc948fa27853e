#pragma once

#include "doc/explanation.hpp"
#include "matrix/input.hpp"

namespace puri::matrix {

doc::Explanation explain(const std::string& clean);
doc::Lesson lesson();

/// '1' where the boards differ.
Board difference(const Input& input);

}  // namespace puri::matrix
