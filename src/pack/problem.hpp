#pragma once

#include <memory>

#include "pack/files.hpp"
#include "program/toolbox.hpp"

namespace puri {

/// The problem that these files make. It keeps the programs that it has built and the cases that
/// it has made. The toolbox must outlive it.
std::shared_ptr<const Problem> problem_of_files(const Toolbox& toolbox, ProblemFiles files);

}  // namespace puri
