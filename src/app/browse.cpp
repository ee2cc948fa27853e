#include "app/browse.hpp"

#include "app/input.hpp"
#include "app/texts.hpp"

namespace puri {
namespace {

const Tutor& tutor_of(const Problem& problem) {
  const Tutor* tutor = problem.tutor();
  if (tutor == nullptr) throw UsageError(msg::only_built_in(shown(problem.id())));
  return *tutor;
}

}  // namespace

std::vector<ProblemInfo> list_problems(const Session& session, const ListRequest& request,
                                       const Client& client) {
  std::vector<ProblemInfo> all = session.catalogue().everything();
  const std::string search = fold(request.search);
  std::erase_if(all, [&](const ProblemInfo& problem) {
    const Text names = join({problem.names.begin(), problem.names.end()}, " ");
    return !contains(
        fold(problem.id + " " + names.en + " " + problem.title.en + " " + problem.title.ko),
        search);
  });
  if (all.empty()) client.notify({msg::nothing_found() + " " + msg::packs_exist()});
  return all;
}

ShowResult show_problem(const Session& session, const ShowRequest& request,
                        const Client& /*client*/) {
  const auto problem = session.open(request.problem);
  ShowResult result{problem->info(), problem->statement(), std::nullopt, problem->caveats()};
  if (request.with_tutor) result.tutor = tutor_of(*problem);
  return result;
}

doc::Walkthrough explain_input(const Session& session, const ExplainRequest& request,
                               const Client& client) {
  const auto problem = session.open(request.problem);
  const Tutor& tutor = tutor_of(*problem);
  return walkthrough_of(tutor, clean_input(*problem, request.input, client).text);
}

doc::Walkthrough walkthrough_of(const Tutor& tutor, const std::string& input) {
  return {input, tutor.explain(input), tutor.lesson, tutor.solutions};
}

}  // namespace puri
