#pragma once

#include "app/judge.hpp"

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
/// judgement to itself. It may be used from several threads.
class Helper {
 public:
  Help ask(const Session& session, const HelpRequest& request, const Client& client);

 private:
  [[nodiscard]] std::shared_ptr<const JudgeResult> kept_for(const HelpRequest& request) const;

  mutable std::mutex mutex_;
  std::shared_ptr<const JudgeResult> last_;
};

}  // namespace puri
