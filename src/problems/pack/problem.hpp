#pragma once

#include <memory>

#include "problems/pack/files.hpp"
#include "program/toolbox.hpp"

namespace puri {

/// The problem that these files make. It keeps the programs that it has built and the cases that
/// it has made. The toolbox must outlive it.
std::shared_ptr<const Problem> problem_of_files(const Toolbox& toolbox, ProblemFiles files);

/// See `Problem::parameters`.
std::optional<Words> parameters_of(const Toolbox& toolbox, const ProblemFiles& files);
Response first_reference_builds(const Toolbox& toolbox, const ProblemFiles& files,
                                const RunContext& context);

/// A file whose format puri does not know, in UTF-8 with LF at the end of every line.
std::string plain_text_of(const InputFile& file);

}  // namespace puri
