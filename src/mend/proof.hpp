#pragma once

#include "mend/rig.hpp"

// Whether an edited program is right, by real builds and real runs alone.
namespace puri::mend {

struct Proof {
  bool holds = false;
  /// If not, the case that it fails. There is none if it does not compile, or if the problem has
  /// no new cases to give.
  std::optional<Case> failure;
  bool lacks_new_cases = false;
  std::size_t cases = 0;
  std::size_t new_cases = 0;
  bool full_size = false;
};

/// Where new cases come from. Each proof goes on from where the last one stopped.
struct Novelty {
  std::uint64_t next_seed = 1'000'003;
  /// The inputs that the search has seen.
  std::set<std::string> seen;
};

/// The program must pass the counterexample, new cases, and a whole judgement.
Proof prove(const Task& task, const std::string& text, const Case& counterexample, Novelty& novelty,
            const Stop& stop);

}  // namespace puri::mend
