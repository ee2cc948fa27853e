#pragma once

#include "app/session.hpp"

// A command ends while the learner reads or writes. So it leaves `puri prepare --idle` behind, to
// prepare their problem meanwhile. Only one of those works at a time, on the latest problem.
namespace puri {

/// Starts that process, and stops any that has another problem.
void prepare_later(const Session& session, const std::string& problem);

/// Stops it, since it would only be in the way of a judgement.
void stop_preparing(const Session& session);

/// What that process does. Throws Stopped once it is no longer wanted.
void prepare_idly(const Session& session, const ProblemChoice& choice, const Client& client);

}  // namespace puri
