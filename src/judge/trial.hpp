#pragma once

#include <string>
#include <string_view>

#include "problem/task.hpp"
#include "program/build.hpp"
#include "program/crash.hpp"

namespace puri {

enum class Verdict { AC, WA, TLE, MLE, RE, OLE, CE };

std::string verdict_code(Verdict verdict);

/// One run of a program on one case.
struct Trial {
  Case test;
  Outcome outcome;
  Verdict verdict = Verdict::AC;
  Crash crash;
  /// It ran by a shortcut, and not exactly as a judge would run it.
  bool by_shortcut = false;

  [[nodiscard]] bool failed() const { return verdict != Verdict::AC; }
  /// A failure that takes a whole limit's worth of time or memory to show.
  [[nodiscard]] bool is_costly() const {
    return verdict == Verdict::TLE || verdict == Verdict::MLE || verdict == Verdict::OLE;
  }
  [[nodiscard]] bool fails_like(const Trial& other) const {
    return verdict == other.verdict && (verdict != Verdict::RE || crash.name == other.crash.name);
  }
};

/// Runs one program on cases of one task. It may be used from several threads.
struct Runner {
  Runner(const Workshop& shop, const Task& problem, const Program& built)
      : workshop(shop),
        task(problem),
        program(built),
        launch(built.launch(problem.limits)),
        shortcut(built.quick_launch(problem.limits)) {}

  /// Beside other runs, which may slow it.
  [[nodiscard]] Trial run(Case test, const Stop& stop) const;
  /// The same by the language's shortcut, if it has one and the run is nowhere near a limit. A
  /// failure that this finds must be confirmed with `run`.
  [[nodiscard]] Trial run_quickly(Case test, const Stop& stop) const;
  /// With nothing else of this command running.
  [[nodiscard]] Trial run_alone(Case test) const;

  const Workshop& workshop;
  const Task& task;
  const Program& program;
  Launch launch;
  std::optional<Launch> shortcut;
  /// If set, the program also finds each case in a file of this name.
  std::string input_file;
  /// Otherwise a trial has only as much of the output as a report could show.
  bool keeps_all_output = false;

 private:
  [[nodiscard]] Outcome start(Launch sized, const Case& test, const Stop& stop) const;
  [[nodiscard]] Trial judged(Case test, Outcome outcome) const;
};

}  // namespace puri
