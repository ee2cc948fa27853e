#pragma once

#include "repair/mutant_runner.hpp"

// Whether an edited program is right, by real builds and real runs alone.
namespace puri::repair {

/// Why no edit at all can be proved on a problem.
enum class Lack {
  nothing,
  /// It has no cases beyond those that the search saw.
  new_cases,
  /// A program that always prints the same would pass its cases.
  different_answers,
};

struct Proof {
  bool holds = false;
  /// If not, the case that it fails. There is none if it does not compile, if it fails a case that
  /// is in the history already, or if the problem lacks something.
  std::optional<Case> failure;
  Lack lack = Lack::nothing;
  /// Both count different inputs.
  std::size_t cases = 0;
  std::size_t new_cases = 0;
  bool full_size = false;
};

/// What one proof leaves for the next.
struct ProofHistory {
  /// The counterexample, and each case that has ended a proof since.
  std::vector<Case> failures;
  /// The inputs that the search has seen, which do not count as new.
  std::set<std::string> seen;
  std::uint64_t next_seed = 1'000'003;

  void add_failure(const Case& test) {
    failures.push_back(test);
    seen.insert(test.input);
  }
};

/// Whether the program with that text compiles and passes these cases. That is far from a proof.
bool passes(const Task& task, const std::string& text, std::span<const Case> cases,
            const RunContext& context);

/// The program must pass the failures so far, new cases, and a whole judgement.
Proof prove(const Task& task, const std::string& text, ProofHistory& history, const Stop& stop);

}  // namespace puri::repair
