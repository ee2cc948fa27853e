#include "cli/catalogue.hpp"

#include "cli/input.hpp"
#include "cli/lookup.hpp"
#include "cli/options.hpp"
#include "cli/texts.hpp"
#include "pack/lookup.hpp"
#include "pack/store.hpp"

namespace puri {
namespace {

std::optional<PackProblem> find_among(const std::vector<fs::path>& packs, const std::string& id) {
  for (const fs::path& pack : packs) {
    if (auto problem = find_in_pack(pack, id)) return problem;
  }
  return std::nullopt;
}

}  // namespace

std::vector<fs::path> Catalogue::pack_folders() const {
  std::vector<fs::path> folders;
  if (arguments_.has("packs")) folders.push_back(existing_folder(*arguments_.value("packs")));
  for (const Pack& pack : stored_packs()) folders.push_back(pack.folder);
  return folders;
}

std::optional<PackProblem> Catalogue::pack_problem(const std::string& name) const {
  if (find_engine(engines(), name)) {
    if (arguments_.has("reference")) throw UsageError(msg::reference_not_needed());
    return std::nullopt;
  }
  auto problem = find_among(pack_folders(), name);
  if (!problem && is_problem_folder(name)) problem = problem_in_folder(name);
  if (!problem) refuse_unknown_problem(name);
  apply_include(arguments_, *problem);
  problem->generated_cases = cases_option(arguments_);
  if (arguments_.has("reference")) problem->references = {file_option(arguments_, "reference")};
  return problem;
}

FindProblem Catalogue::finder() const {
  return [this](const std::string& name) -> std::optional<std::string> {
    if (const auto engine = find_engine(engines(), name)) return engine->id();
    // Only by number: a pack may well have a folder named like a word in the path.
    if (name.find_first_not_of("0123456789") != std::string::npos) return std::nullopt;
    const auto problem = find_among(pack_folders(), name);
    return problem && problem->id == name ? std::optional(name) : std::nullopt;
  };
}

Inference Catalogue::infer(const fs::path& source) const {
  return infer_problem(fs::absolute(source).lexically_normal(), finder());
}

std::string own_input(Console& console, const Subject& subject, const std::string& file) {
  if (subject.built_in) return clean_file(console, subject.built_in->engine, file);
  std::string input = plain_file(file);
  const auto objection = subject.crew->admit(input);
  if (!objection) return input;
  if (subject.crew->validator_broke()) throw SystemError(join(subject.crew->notes(), "\n"));
  throw UsageError(shown(file) + ": " + msg::validator_refuses(*objection));
}

}  // namespace puri
