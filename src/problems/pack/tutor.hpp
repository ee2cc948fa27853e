#pragma once

#include "problems/pack/programs.hpp"

namespace puri {

/// What a problem with a write-up teaches. The programs must outlive it.
Tutor tutor_of(const PackPrograms& programs);

/// The case that the write-up calls by this name. Null if there is none with an answer.
const FixedCase* edge_case_named(const ProblemFiles& files, const std::string& name);

}  // namespace puri
