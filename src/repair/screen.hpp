#pragma once

#include "repair/suite.hpp"

namespace puri::repair {

/// How an edit has done on the samples that it was tried on.
struct Tally {
  std::size_t failing = 0;
  std::size_t mended = 0;
  std::size_t passing = 0;
  std::size_t broken = 0;
  /// Of the samples that it did not pass, those on which it ran out of time.
  std::size_t late = 0;

  [[nodiscard]] bool is_harmless() const { return mended > 0 && broken == 0; }
  [[nodiscard]] bool is_perfect() const { return is_harmless() && mended == failing; }
  /// It passes most samples, and may only have needed a little longer for the rest.
  [[nodiscard]] bool is_only_late() const {
    return late > 0 && late == failing - mended + broken && 3 * late < failing + passing;
  }
  /// From 0 to 1: how near it comes to that.
  [[nodiscard]] double merit() const;
};

/// An edit that mends the counterexample.
struct Candidate {
  const Edit* edit;
  std::shared_ptr<const MutantRunner> runner;
  std::size_t variant;
  Tally tally;
  /// It has had a proof, and failed that.
  bool is_refuted = false;

  /// Nothing that it has been tried on speaks against it.
  [[nodiscard]] bool is_perfect() const { return tally.is_perfect() && !is_refuted; }
};

/// Tries the candidates on the samples, and adds to their tallies.
void try_on(const Task& task, std::span<const Sample> samples,
            const std::vector<Candidate*>& candidates, const Stop& stop);

/// Tries a batch on the counterexample, and what mends it on ever more of the suite, for as long as
/// it does well.
std::vector<Candidate> screen(const Task& task, const Suite& suite, MutantRunner runner,
                              Batch batch, const Stop& stop);

}  // namespace puri::repair
