#pragma once

#include <set>
#include <span>

#include "judge/judge.hpp"
#include "judge/trial.hpp"
#include "program/language_support.hpp"
#include "repair/edited_source.hpp"
#include "repair/edits/edit.hpp"

// A mutant is an edited copy of a program, and a language's runner runs many for little more than
// the price of one. It is not as faithful as a judge's run, so what it shows only chooses the edits
// that deserve a judgement.
namespace puri::repair {

using edits::Edit;
using Lines = std::set<std::size_t>;

/// Goes on from the examination of a mended program that has passed, and may add a failure to it.
using FurtherSearch = std::function<Examination(const Tester&, const SourceFile&, Examination)>;

/// The program to mend, and what is needed to run it.
struct Task {
  const Toolbox& toolbox;
  const Tester& tester;
  const SourceFile& source;
  /// The user's own cases, which a fix must pass too.
  std::vector<SavedInput> saved;
  FurtherSearch further;
  /// From 0 to 1 for some lines: how much each has to do with the first wrong state.
  std::map<std::size_t, double> leads;
  /// Once so many attempts have ended a driver, the rest of that call are skipped.
  std::size_t most_deaths = SIZE_MAX;
  /// One build will run thousands of times, and so is worth optimising.
  bool optimises = false;

  [[nodiscard]] const LanguageSupport::Repairing& language() const {
    return source.language.support->repairing;
  }
  [[nodiscard]] Limits limits() const { return tester.problem.info().limits; }
};

struct Attempt {
  /// An edit's place in its batch, from 1. With 0, the program runs as it is.
  std::size_t variant;
  const Case* test;
  std::int64_t most_us;
  bool wants_lines = false;
};

/// What one line did in a run.
struct LineCount {
  std::size_t line = 0;
  std::int64_t runs = 0;
  /// How far apart the two sides of its watched comparisons were. Bit 0 stands for equal. The two
  /// bits from 2k stand for a distance of k binary digits, above and below, up to k = 15.
  std::uint32_t distances = 0;
};

struct Behaviour {
  bool ended_well = false;
  std::string output;
  /// At least the attempt's limit, if it ran out of time.
  std::int64_t us = 0;
  std::vector<LineCount> counts;
  bool was_skipped = false;
};

struct MutantRunner {
  /// The variants that do not compile.
  std::set<std::size_t> refused;
  std::function<std::vector<Behaviour>(std::span<const Attempt>, const Stop&)> run;
};

/// Only the runner of an empty batch gives counts. An edit that cannot share a build must be alone.
using Batch = std::span<const Edit* const>;

/// For a program that behaves differently in its language's runner: one edit at most, built and run
/// as a judge would. It gives no counts.
std::optional<MutantRunner> plain_runner(const Task&, const syntax::Tree&, Batch, const Stop&);

/// The batch as a driver reads it: in JSON, a list of `[begin, end, text]` for each variant from 0.
std::string splices_json(Batch batch);

/// For a language that needs no build: the driver is a script in it, and finds the files beside it.
std::optional<MutantRunner> scripted_runner(const Task& task, std::string driver,
                                            std::map<std::string, std::string> files,
                                            const Stop& stop);

/// Has a language's driver make the attempts, and starts it again after any that kills it.
std::vector<Behaviour> run_driver(const Task& task, Launch launch, ScratchFiles files,
                                  std::span<const Attempt> attempts, const Stop& stop);

}  // namespace puri::repair
