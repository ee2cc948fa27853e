#include "app/session.hpp"

#include "problems/built_in.hpp"
#include "problems/pack/borrowing.hpp"
#include "problems/pack/problem.hpp"

namespace puri {

std::shared_ptr<const Problem> Session::open(const Catalogue& catalogue,
                                             const ProblemChoice& choice) const {
  auto [found, lender, caveats] = catalogue.find(choice);
  ProblemFiles* files = std::get_if<ProblemFiles>(&found);
  Words key{files != nullptr ? files->folder : "", choice.reference,
            std::to_string(choice.generated_cases.value_or(0)),
            std::to_string(choice.limits.time_ms.value_or(0)),
            std::to_string(choice.limits.memory_mb.value_or(0))};
  auto problem = files != nullptr
                     ? problem_of_files(toolbox_, std::move(*files))
                     : built_in_problem(std::get<Engine>(std::move(found)), choice.limits);
  if (lender) {
    key.push_back(lender->folder);
    problem = with_cases_of(std::move(problem), toolbox_, std::move(*lender));
  }
  if (!caveats.empty()) return with_caveats(*problem, caveats);
  key.insert(key.end(), {problem->id, problem->version});

  const std::lock_guard lock(mutex_);
  if (key != last_key_ || last_->has_changed()) {
    last_key_ = std::move(key);
    last_ = std::move(problem);
  }
  return last_;
}

}  // namespace puri
