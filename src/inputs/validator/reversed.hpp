#pragma once

#include "base/embedded.hpp"
#include "inputs/validator/moves.hpp"
#include "program/build.hpp"

// A testlib validator as a grammar. It is built as a shared library against a testlib.h of puri's,
// and each run is a sandboxed copy of puri that loads it and answers its reads.
namespace puri::inputs {

EmbeddedFiles reversed_headers();

/// Nothing if it is not such a validator. It has an error if the validator uses more of testlib
/// than puri's header has.
std::optional<Program> build_reversed(const Toolbox& toolbox, SourceFile validator,
                                      const Stop& stop);

/// The toolbox must outlive the result, which throws Stopped.
Grammar grammar_of(const Toolbox& toolbox, const Program& reversed, const Stop& stop);

/// `examples` are inputs that the validator takes.
SourceHints hints_from(const Program& validator, const Grammar& grammar,
                       const std::vector<std::string>& examples);

/// Call this early in `main`. If a grammar started this process, it never returns.
void serve_if_reversing(int argc, char** argv);

/// What a grammar passes to puri before the library's path.
inline constexpr const char* reversing_flag = "--run-backwards";

}  // namespace puri::inputs
