#include "problems/pack/generator.hpp"

#include "base/strings.hpp"

namespace puri {

Recipe recipe_for(const ProblemFiles& files, std::uint64_t seed) {
  return {files.generators[seed % files.generators.size()], seed};
}

Reply<std::string> generate_input(const PackPrograms& programs, const Recipe& recipe,
                                  const RunContext& context) {
  const Words arguments = recipe.seed ? Words{std::to_string(*recipe.seed)} : Words();
  Reply<Execution> run = programs.run({recipe.file, arguments}, context);
  if (!run.ok()) return run;
  if (!run.value.clean()) return failure_of(programs.files, recipe.file, run.value);
  return with_line_feeds(std::move(run.value.output));
}

}  // namespace puri
