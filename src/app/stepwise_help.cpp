#include "app/stepwise_help.hpp"

#include "app/attempts.hpp"
#include "app/exam.hpp"
#include "app/prepare.hpp"

namespace puri {
namespace {

std::shared_ptr<const JudgeResult> judged_at(Reveal reveal, const Session& session,
                                             const HelpRequest& request, const Client& client) {
  return std::make_shared<const JudgeResult>(judge_file(session,
                                                        {.problem = request.problem,
                                                         .program = request.program,
                                                         .reveal = reveal,
                                                         .on_verdict = request.on_verdict,
                                                         .is_recorded = false,
                                                         .hunt = request.hunt},
                                                        client));
}

}  // namespace

// The judgement of one text up to its fix. Whoever asks first makes it, and others wait for that.
class Helper::Search {
 public:
  Search(ProblemChoice problem, ProgramChoice program)
      : request_{std::move(problem), std::move(program)} {}

  [[nodiscard]] bool is_for(const HelpRequest& other) const {
    return other.problem.name == request_.problem.name &&
           other.program.language == request_.program.language &&
           other.program.source == request_.program.source && other.program.saved &&
           other.program.saved == request_.program.saved;
  }

  [[nodiscard]] bool is_over() const { return result_.is_made(); }

  std::shared_ptr<const JudgeResult> result(const Session& session, const Client& client) {
    const auto search = [&] {
      require_no_exam(request_.problem.name);
      Client overheard = client;
      overheard.context.progress = [&](const Progress& progress) {
        client.context.progress(progress);
        const std::lock_guard lock(mutex_);
        latest_ = progress;
      };
      auto judged = judged_at(Reveal::fix, session, request_, overheard);
      if (judged->report.interrupted) throw Stopped();
      return judged;
    };
    return result_.get(search, [&] {
      const std::lock_guard lock(mutex_);
      client.context.progress(latest_);
      return client.context.stop();
    });
  }

 private:
  HelpRequest request_;
  Once<std::shared_ptr<const JudgeResult>> result_;
  std::mutex mutex_;
  /// For those who wait.
  Progress latest_{Phase::diagnosing};
};

std::shared_ptr<const JudgeResult> Helper::kept_for(const HelpRequest& request) const {
  const std::lock_guard lock(mutex_);
  if (!last_ || request.reveal == Reveal::verdict) return nullptr;
  const Submission& submission = last_->report.submission;
  const bool serves = request.reveal <= last_->report.reveal && !last_->report.interrupted &&
                      submission.problem == request.problem.name &&
                      submission.language == request.program.language &&
                      submission.source == request.program.source &&
                      request.program.saved == last_->source;
  return serves ? last_ : nullptr;
}

std::shared_ptr<Helper::Search> Helper::search_for(const HelpRequest& request) {
  const std::lock_guard lock(mutex_);
  if (!search_ || !search_->is_for(request))
    search_ = std::make_shared<Search>(request.problem, request.program);
  return search_;
}

bool Helper::must_search(const HelpRequest& request) const {
  const std::lock_guard lock(mutex_);
  return request.reveal >= Reveal::line &&
         !(search_ && search_->is_for(request) && search_->is_over());
}

void Helper::work_ahead(const ProblemChoice& problem, const std::shared_ptr<Search>& search) {
  const std::lock_guard lock(mutex_);
  const bool is_on_it =
      ahead_ && problem.name == problem_ahead_ && (!search || search == search_ahead_);
  if (is_on_it || !works_ahead()) return;
  problem_ahead_ = problem.name;
  search_ahead_ = search;
  ahead_.emplace(idle_, [this, problem, search](const RunContext& context) {
    if (search) search->result(session_, {context});
    prepare_once(session_, problem, context);
  });
}

void Helper::stop_working_ahead() {
  const std::lock_guard lock(mutex_);
  ahead_.reset();
  search_.reset();
}

Help Helper::ask(const HelpRequest& request, const Client& client) {
  const bool is_new_attempt = request.reveal == Reveal::verdict;
  if (is_new_attempt) {
    stop_working_ahead();
  } else {
    require_no_exam(request.problem.name);
  }
  auto judged = kept_for(request);
  if (!judged) {
    // The input takes as much work as the hint, and the line nearly as much as the fix.
    judged = request.reveal <= Reveal::hint ? judged_at(Reveal::hint, session_, request, client)
                                            : search_for(request)->result(session_, client);
    const std::lock_guard lock(mutex_);
    last_ = judged;
  }
  const Verdict verdict = judged->report.ruling.verdict;
  const bool gives_nothing_away = verdict == Verdict::AC || verdict == Verdict::CE;
  Help help{lowered(judged->report, gives_nothing_away ? Reveal::hint : request.reveal),
            judged->source};
  remember_attempt(help.report, help.source, is_new_attempt ? Repeat::counts : Repeat::amends,
                   client);
  // Many never ask for help, and the search is too costly to start for them all.
  const bool may_want_line = !is_new_attempt && !gives_nothing_away &&
                             help.report.submission.can_repair && request.program.saved;
  if (verdict != Verdict::AC)
    work_ahead(request.problem, may_want_line ? search_for(request) : nullptr);
  return help;
}

}  // namespace puri
