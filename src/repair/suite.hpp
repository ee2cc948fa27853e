#pragma once

#include <deque>

#include "repair/mutant_runner.hpp"

// The cases on which edits are tried, and what the program does with each before any edit.
namespace puri::repair {

struct Sample {
  const Case* test;
  bool fails = false;
  Behaviour behaviour;
  /// How long a mended program may be expected to take on it.
  std::int64_t usual_us = 0;
  /// Where statements that ran begin. Empty if that is not known.
  Lines lines;
};

/// What a run on it counts for when work is shared out. All quick runs count alike, so that the
/// noise in their times decides nothing.
std::int64_t planned_us(const Sample& sample);

/// The counterexample comes first. Then failing and passing samples take turns.
using Suite = std::vector<Sample>;

/// The counterexample, small cases of the problem's, and inputs close to the counterexample.
std::deque<Case> gather_cases(const Tester& tester, const Case& counterexample, const Stop& stop);

bool is_right(const Task& task, const Case& test, const Behaviour& behaviour, const Stop& stop);

/// Runs the unedited program on the cases, or on as many as it can in a few seconds. The first that
/// fails is taken for the counterexample. Empty if none does.
Suite suite_of(const Task& task, const MutantRunner& runner, const std::deque<Case>& cases,
               const Stop& stop);
Sample sample_of(const Task& task, const MutantRunner& runner, const Case& test, const Stop& stop);

edits::Clues clues_from(const Suite& suite);

}  // namespace puri::repair
