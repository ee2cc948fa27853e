#pragma once

#include "app/session.hpp"

namespace puri {

struct PreparedProblem {
  ProblemInfo info;
  /// How many different cases a judgement will run. With none, it cannot be judged.
  std::size_t cases = 0;
  std::vector<Text> caveats;
};

struct PrepareRequest {
  std::vector<ProblemChoice> problems;
  /// Hears of each problem as it is done.
  std::function<void(const PreparedProblem&)> on_prepared = [](const PreparedProblem&) {};
};

/// Does ahead of time what would slow the first judgement of each problem. If one of them is
/// unknown, it does nothing. Returns how many cannot be judged.
std::size_t prepare_problems(const Session&, const PrepareRequest&, const Client&);

/// Whether puri may do, unasked, what the user is likely to ask for next.
bool works_ahead();

/// Prepares one problem, unless the cache says that this has been done before.
void prepare_once(const Session& session, const ProblemChoice& choice, const RunContext& context);

}  // namespace puri
