#include "app/browse.hpp"

#include "app/input.hpp"
#include "app/texts.hpp"

namespace puri {
namespace {

// Without spaces, since Korean has 이분탐색 as often as 이분 탐색.
std::string searchable(const Text& text) {
  return replace_all(fold(text.en + "\n" + text.ko), " ", "");
}

Text words_about(const ProblemInfo& problem, const std::vector<lesson::Track>& tracks) {
  std::vector<Text> words{problem.id, problem.title, problem.technique};
  words.insert(words.end(), problem.names.begin(), problem.names.end());
  for (const lesson::Track& track : tracks) {
    if (std::ranges::count(track.problems, problem.id) == 0) continue;
    words.push_back(track.name);
    words.insert(words.end(), track.keywords.begin(), track.keywords.end());
  }
  return join(words, "\n");
}

}  // namespace

ProblemList list_problems(const Session& session, const ListRequest& request,
                          const Client& client) {
  const Catalogue catalogue = session.catalogue();
  ProblemList list{catalogue.everything(),
                   catalogue.tracks([&](const Text& fault) { client.notify({fault}); })};
  const std::string search = replace_all(fold(request.search), " ", "");
  std::erase_if(list.problems, [&](const ProblemInfo& problem) {
    return !search.empty() && !contains(searchable(words_about(problem, list.tracks)), search);
  });
  if (list.problems.empty()) client.notify({msg::nothing_found() + " " + msg::packs_exist()});
  return list;
}

ShowResult show_problem(const Session& session, const ShowRequest& request,
                        const Client& /*client*/) {
  const Catalogue catalogue = session.catalogue();
  const auto problem = session.open(catalogue, request.problem);
  ShowResult result{.problem = problem->info(),
                    .statement = problem->statement(),
                    .caveats = problem->caveats(),
                    .parameters = problem->parameters()};
  if (const Tutor* tutor = problem->teaching->tutor()) {
    result.tutor = *tutor;
    for (const std::string& id : tutor->lesson.next) {
      if (auto next = catalogue.info(id)) result.next.push_back(std::move(*next));
    }
  } else if (request.with_tutor) {
    // A lesson that cannot be read is the likeliest reason.
    std::vector<Text> lines{msg::has_no_lesson(shown(problem->id))};
    for (const Caveat& caveat : result.caveats) {
      if (caveat.part.ends_with("/lesson.toml")) lines.push_back(caveat.text);
    }
    throw UsageError(join(lines, "\n"));
  }
  return result;
}

doc::Walkthrough explain_input(const Session& session, const ExplainRequest& request,
                               const Client& client) {
  const auto problem = session.open(request.problem);
  if (!problem->teaching->can_explain()) throw UsageError(msg::has_no_captions(shown(problem->id)));
  return walkthrough_of(*problem->teaching->tutor(),
                        clean_input(*problem, request.input, client).text, client.context);
}

doc::Walkthrough walkthrough_of(const Tutor& tutor, const std::string& input,
                                const RunContext& context) {
  return {input, tutor.explain(input, context), tutor.lesson, tutor.solutions};
}

}  // namespace puri
