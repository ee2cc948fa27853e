#pragma once

#include "problems/lesson/explanation.hpp"
#include "matrix/input.hpp"

namespace puri::matrix {

doc::Explanation explain(const std::string& clean);
doc::Lesson lesson();

}  // namespace puri::matrix
