#pragma once

#include "inputs/format/input_format.hpp"
#include "problems/pack/files.hpp"
#include "program/runner.hpp"
#include "program/shortcuts.hpp"

namespace puri {

/// One run of one of a problem's own programs.
struct Call {
  fs::path file;
  Words arguments;
  std::string_view input;
  ScratchFiles scratch;
  /// If not set, the one that suits its job.
  std::optional<Variant> variant;
  /// It has the problem's own limits, as a learner's program does.
  bool is_judged = false;
  /// Even so, a server may start it.
  bool may_hurry = false;
};

/// Builds a problem's own programs when they are first needed, and runs them in the sandbox. What
/// their results mean is for the validator, the references, the checker and the generator to say.
class PackPrograms {
 public:
  /// The toolbox must outlive it.
  PackPrograms(const Toolbox& tools, ProblemFiles problem)
      : files(std::move(problem)), toolbox(tools) {}

  /// Builds these side by side. Empty paths are passed over.
  void prepare(std::vector<fs::path> sources, const RunContext& context) const;
  /// These are broken if the program cannot be built.
  const Reply<Program>& program(const fs::path& file, const RunContext& context) const;
  Reply<Execution> run(const Call& call, const RunContext& context) const;

  /// See `Problem::parameters`.
  [[nodiscard]] const std::optional<Words>& parameters() const;
  [[nodiscard]] Words reference_parameters() const;
  /// Broken if the problem has none, or a faulty one.
  [[nodiscard]] const Reply<std::shared_ptr<const InputFormat>>& format() const;

  /// Changes whenever the way in which the programs are built or run does.
  [[nodiscard]] std::string setup() const;

  const ProblemFiles files;
  const Toolbox& toolbox;

 private:
  [[nodiscard]] Variant variant_for(const fs::path& file) const;
  const Reply<Program>& built(const fs::path& file, Variant variant,
                              const RunContext& context) const;
  Outcome start(const Program& program, const Call& call, const Stop& stop) const;

  OnceEach<std::pair<fs::path, Variant>, Reply<Program>> built_;
  OnceEach<fs::path, std::optional<Shortcut>> servers_;
  Once<std::optional<Words>> parameters_;
  Once<Reply<std::shared_ptr<const InputFormat>>> format_;
  mutable std::mutex mutex_;
  /// What the slow runs of each quick build have taken.
  mutable std::map<fs::path, std::int64_t> quick_build_ms_;
};

/// What the runs of problems' own programs have used on this thread since it was made, apart from
/// what a quick build has cost them. One job is thus never charged for another's runs.
class PackCost {
 public:
  PackCost();
  [[nodiscard]] std::int64_t cpu_ms() const;

 private:
  std::int64_t start_ms_;
};

/// The line of a program's text that most likely says what went wrong.
std::string gist(std::string_view text);
Text how_it_failed(const Execution& execution);
/// The reply of a part whose program has failed.
Response failure_of(const ProblemFiles& files, const fs::path& file, const Execution& execution);

}  // namespace puri
