#pragma once

#include "inputs/validator/transcript.hpp"

namespace puri::inputs {

/// A plan with what came of it.
struct PlanRun {
  Plan plan;
  Transcript run;
};

/// For a plan whose sizes have changed. Its first reads, such as lone numbers that must fit each
/// other, stay where they were, but the later ones have moved.
void drop_late_redraws(Plan& plan);

/// Runs a grammar for as long as a budget lasts. The budget counts small runs, and time only if the
/// grammar is slow, so a search mostly comes out the same on a busy machine.
class Search {
 public:
  /// The grammar must outlive it.
  Search(const Grammar& grammar, std::int64_t budget) : grammar_(grammar), budget_(budget) {}

  PlanRun attempt(Plan plan, std::int64_t most_failures = 1);
  /// The same, but where a few checks fail it draws the values before them again, until none does.
  PlanRun settle(Plan plan);

  [[nodiscard]] bool is_spent() const { return budget_ <= 0; }
  void renew(std::int64_t budget) { budget_ = budget; }

 private:
  const Grammar& grammar_;
  std::int64_t budget_;
};

}  // namespace puri::inputs
