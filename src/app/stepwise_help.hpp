#pragma once

#include "app/judge.hpp"
#include "system/parallel.hpp"

namespace puri {

struct HelpRequest {
  ProblemChoice problem;
  /// It has the bytes to judge, since the file may have moved on.
  ProgramChoice program;
  /// `verdict` is a new attempt. A later level adds to the last one, if the source is the same.
  Reveal reveal = Reveal::verdict;
  OnVerdict on_verdict;
  HuntTime hunt;
};

struct Help {
  /// With no more than was asked for, unless the program is accepted or does not compile.
  Report report;
  /// The bytes that were judged.
  std::string source;
};

/// Gives help one step at a time. Several steps come from the same work, so it keeps the last
/// judgement to itself. While the learner reads or writes, it does what they are likely to ask for
/// next, and tells nobody. It may be used from several threads.
class Helper {
 public:
  /// The session must outlive it. The context is for the work that nobody has asked for yet.
  Helper(const Session& session, RunContext idle) : session_(session), idle_(std::move(idle)) {}

  Help ask(const HelpRequest& request, const Client& client);
  /// Whether that would have to wait for the search for the line.
  [[nodiscard]] bool must_search(const HelpRequest& request) const;
  /// Starts to prepare a problem that the learner has opened.
  void expect(const ProblemChoice& problem) { work_ahead(problem, nullptr); }

 private:
  class Search;

  [[nodiscard]] std::shared_ptr<const JudgeResult> kept_for(const HelpRequest& request) const;
  std::shared_ptr<Search> search_for(const HelpRequest& request);
  void work_ahead(const ProblemChoice& problem, const std::shared_ptr<Search>& search);
  void stop_working_ahead();

  const Session& session_;
  RunContext idle_;
  mutable std::mutex mutex_;
  std::shared_ptr<const JudgeResult> last_;
  std::shared_ptr<Search> search_;
  /// What the work ahead is about.
  std::string problem_ahead_;
  std::shared_ptr<Search> search_ahead_;
  /// Last, so that it ends before the rest goes.
  std::optional<Background> ahead_;
};

}  // namespace puri
