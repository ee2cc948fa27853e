#include "cli/lookup.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "cli/command.hpp"
#include "cli/texts.hpp"

namespace puri {

Engine engine_named(const std::string& name) {
  if (auto engine = find_engine(engines(), name)) return std::move(*engine);
  refuse_unknown_problem(name);
}

void refuse_unknown_problem(const std::string& name) {
  std::vector<std::string> names;
  for (const Engine& engine : engines()) {
    names.insert(names.end(), engine.names.begin(), engine.names.end());
  }
  throw UsageError(msg::unknown_problem(printable(name)) + did_you_mean(name, names) + "\n" +
                   msg::see_list() + " " + msg::packs_exist());
}

Problem problem_named(const std::string& name) {
  const std::vector<Problem> all = problems();
  return *std::ranges::find(all, engine_named(name).id(), &Problem::id);
}

Text heading_of(const Problem& problem) { return problem.id() + " " + problem.statement.title; }

}  // namespace puri
