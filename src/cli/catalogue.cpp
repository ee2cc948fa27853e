#include "cli/catalogue.hpp"

#include "cli/lookup.hpp"
#include "cli/texts.hpp"

namespace puri {

Subject subject_named(const std::string& name) {
  const Problem problem = problem_named(name);
  return {task_of(problem), problem};
}

Inference infer(const fs::path& source) {
  return infer_problem(fs::absolute(source).lexically_normal(), [](const std::string& name) {
    const auto engine = find_engine(engines(), name);
    return engine ? std::optional(engine->id()) : std::nullopt;
  });
}

Text why_unclear(const Inference& inference) {
  const auto& ids = inference.candidates;
  if (!inference.other_site.empty()) return msg::other_site(inference.other_site);
  if (!ids.empty()) return msg::ambiguous_path(join({ids.begin(), ids.end()}, ", "));
  return inference.unknown_number.empty() ? msg::no_problem_in_path()
                                          : msg::number_not_known(inference.unknown_number);
}

}  // namespace puri
