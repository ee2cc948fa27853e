#pragma once

#include "app/submission.hpp"

namespace puri {

struct JudgeOptions {
  /// Tried before the problem's cases. Those that are not valid are passed over.
  std::vector<SavedInput> first_inputs;
  /// See ProgramChoice.
  std::string input_file;
  /// At `verdict`, there is no shrinking and no diagnosis.
  Reveal reveal = Reveal::hint;
  SearchTime search_time = usual_search_time;
  /// The source is judged by itself, and not as one of a folder's. Its counterexample is kept in a
  /// file and may be traced, and accepted C or C++ is checked for luck.
  bool remember = true;
  /// Try the one that was kept last time first.
  bool retry = true;
  OnVerdict on_verdict;
  HuntTime hunt;
  /// See ProblemChoice. It is here only to tell one kept result from another.
  std::optional<std::size_t> generated_cases;
};

/// One source through every stage: build, cases, shrinking, diagnosis, repair, report.
Report judge_source(const Toolbox& toolbox, const Problem& problem, const SourceFile& source,
                    const JudgeOptions& options, const RunContext& context);

}  // namespace puri
