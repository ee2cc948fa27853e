#pragma once

#include <atomic>

#include "pack/files.hpp"
#include "program/build.hpp"
#include "program/runner.hpp"

namespace puri {

/// One run of one of a problem's own programs.
struct Call {
  fs::path file;
  Words arguments;
  std::string_view input;
  ScratchFiles scratch;
  Variant variant = Variant::usual;
};

/// Builds a problem's own programs when they are first needed, and runs them in the sandbox. What
/// their results mean is for the validator, the references, the checker and the generator to say.
class PackPrograms {
 public:
  /// The toolbox must outlive it.
  PackPrograms(const Toolbox& toolbox, ProblemFiles problem)
      : files(std::move(problem)), toolbox_(toolbox) {}

  /// Builds these side by side. Empty paths are passed over.
  void prepare(std::vector<fs::path> sources, const RunContext& context) const;
  /// These are broken if the program cannot be built.
  const Reply<Program>& program(const fs::path& file, Variant variant,
                                const RunContext& context) const;
  Reply<Execution> run(const Call& call, const RunContext& context) const;

  /// What all its runs have used so far.
  [[nodiscard]] std::int64_t cpu_ms() const { return cpu_ms_; }

  const ProblemFiles files;

 private:
  const Toolbox& toolbox_;
  OnceEach<std::pair<fs::path, Variant>, Reply<Program>> built_;
  mutable std::atomic<std::int64_t> cpu_ms_ = 0;
};

/// The line of a program's text that most likely says what went wrong.
std::string gist(std::string_view text);
Text how_it_failed(const Execution& execution);
/// The reply of a part whose program has failed.
Response failure_of(const ProblemFiles& files, const fs::path& file, const Execution& execution);

}  // namespace puri
