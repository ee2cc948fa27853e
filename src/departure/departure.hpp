#pragma once

#include "departure/result.hpp"
#include "diagnose/judgement.hpp"
#include "program/source_file.hpp"
#include "program/toolbox.hpp"
#include "trace/twin.hpp"

// From a counterexample to the first state of the program's that a right run does not have.
namespace puri {

/// For a judgement that has a counterexample. The result is empty where puri knows no right states.
Sequel<States> find_departure(const Toolbox& toolbox, const Tester& tester,
                              const SourceFile& source, const Judgement& judgement);

/// A state that the mended program has too is no departure, whatever it looked like.
States checked_by_twin(States states, const trace::Tracing& tracing);

}  // namespace puri
