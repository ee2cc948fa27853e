#pragma once

#include "problems/pack/programs.hpp"

namespace puri {

/// The first few cases that have a stored answer and are quick to run.
std::vector<std::pair<FixedCase, Case>> small_answered_cases(const ProblemFiles& files);

/// A problem's reference solutions. Each is first tried on a few small cases with stored answers,
/// and one that contradicts an answer is not used.
class References {
 public:
  /// The programs must outlive it.
  explicit References(const PackPrograms& programs) : programs_(programs) {}

  /// The output of the first reference that gives one. Broken if none does. `origin` names the
  /// input in a caveat about a reference that fails on it; with none, there is no such caveat.
  Reply<std::string> answer(const std::string& input, const std::string& origin,
                            const RunContext& context) const;

  /// The same for one reference.
  Reply<std::string> answer_of(const fs::path& file, const std::string& input,
                               const std::string& origin, const RunContext& context) const;
  /// One reference's run under the problem's own limits, however it ends. Broken if that reference
  /// is not used at all.
  Reply<Execution> judged_run(const fs::path& file, const std::string& input,
                              const RunContext& context) const;
  /// The same through a server, if it has one. An answer from it convicts only after a judged run.
  [[nodiscard]] Reply<Execution> hurried_run(const fs::path& file, const std::string& input,
                                             const RunContext& context) const;
  [[nodiscard]] Reply<std::string> hurried_answer(const std::string& input,
                                                  const RunContext& context) const;
  /// The first that is used. Broken, with what is wrong with each, if none is.
  [[nodiscard]] Reply<fs::path> first(const RunContext& context) const;
  /// Broken if none can be built.
  Response any_builds(const RunContext& context) const;

  /// Rejected if every reference contradicts the stored answer, so that nobody can be held to it.
  Response vouch_for(const FixedCase& test, const RunContext& context) const;

 private:
  Response is_used(const fs::path& file, const RunContext& context) const;
  /// The files of the cases whose stored answer this reference contradicts.
  const Reply<std::vector<fs::path>>& disputes_of(const fs::path& reference,
                                                  const RunContext& context) const;

  const PackPrograms& programs_;
  OnceEach<fs::path, Reply<std::vector<fs::path>>> disputes_;
};

}  // namespace puri
