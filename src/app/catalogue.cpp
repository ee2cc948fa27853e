#include "app/catalogue.hpp"

#include <algorithm>
#include <set>

#include "app/texts.hpp"
#include "base/strings.hpp"
#include "imports/samples.hpp"
#include "pack/lookup.hpp"
#include "pack/own_problems.hpp"
#include "problem/built_in.hpp"
#include "system/folders.hpp"

namespace puri {
namespace {

[[noreturn]] void refuse_unknown_problem(const std::string& name) {
  std::vector<std::string> names;
  for (const Engine& engine : engines())
    names.insert(names.end(), engine.names.begin(), engine.names.end());
  for (const ProblemFiles& own : own_problems()) names.push_back(own.id);
  throw UsageError(msg::unknown_problem(printable(name)) + did_you_mean(name, names) + "\n" +
                   msg::see_list() + " " + msg::packs_exist());
}

// Such as input.txt with output.txt, which the packs' own format does not know.
std::optional<ProblemFiles> problem_of_samples(const fs::path& folder) {
  std::error_code ignored;
  if (!fs::is_directory(folder, ignored)) return std::nullopt;
  const fs::path real = fs::canonical(folder);
  ProblemFiles files = is_problem_folder(real)
                           ? problem_in_folder(real)
                           : ProblemFiles{.id = real.filename(), .folder = real, .origin = real};
  if (files.fixed.empty() && files.references.empty() && files.generators.empty())
    files.fixed = sample_files_in(real);
  return is_problem_folder(real) || !files.fixed.empty() ? std::optional(files) : std::nullopt;
}

}  // namespace

const std::vector<Pack>& Catalogue::packs() const {
  return packs_.get([&] {
    std::vector<Pack> all = stored_packs();
    if (!places_.packs.empty()) all.insert(all.begin(), {.folder = existing_folder(places_.packs)});
    return all;
  });
}

std::optional<ProblemFiles> Catalogue::find_in_packs(const std::string& id) const {
  for (const Pack& pack : packs()) {
    auto files = find_in_pack(pack.folder, id);
    if (!files) continue;
    // A clone's folder changes with every update.
    if (!pack.url.empty() && !files->origin.empty()) files->origin = pack.url;
    return files;
  }
  return std::nullopt;
}

std::optional<ProblemFiles> Catalogue::find_added(const std::string& id) const {
  auto own = own_problem(id);
  if (own && !is_same_as_packs(*own)) return own;
  auto packed = find_in_packs(id);
  if (!own || !packed) return own ? own : packed;
  return completed(std::move(*packed), *own);
}

bool Catalogue::is_in_a_pack(const std::string& id) const {
  const auto files = find_in_packs(id);
  return files && files->id == id;
}

std::variant<Engine, ProblemFiles> Catalogue::find(const ProblemChoice& choice) const {
  if (auto engine = find_engine(engines(), choice.name)) {
    if (!choice.reference.empty()) throw UsageError(msg::reference_not_needed());
    return std::move(*engine);
  }
  auto files = find_added(choice.name);
  if (!files) files = problem_of_samples(choice.name);
  if (!files) refuse_unknown_problem(choice.name);
  files->generated_cases = choice.generated_cases;
  files->limits = choice.limits.over(files->limits);
  if (choice.tolerance) files->tolerance = choice.tolerance;
  if (!choice.reference.empty()) files->references = {readable_file(choice.reference)};
  return with_headers(std::move(*files));
}

bool Catalogue::knows(const std::string& name) const {
  return find_engine(engines(), name) || find_added(name) || problem_of_samples(name);
}

std::string Catalogue::id_of(const ProblemChoice& choice) const {
  const auto found = find(choice);
  const Engine* engine = std::get_if<Engine>(&found);
  return engine != nullptr ? engine->id() : std::get<ProblemFiles>(found).id;
}

std::vector<ProblemInfo> Catalogue::everything() const {
  std::vector<ProblemInfo> all;
  std::set<std::string> ids;
  const auto add = [&](ProblemInfo problem) {
    if (ids.insert(problem.id).second) all.push_back(std::move(problem));
  };
  for (const Engine& engine : engines()) add(built_in_problem(engine)->info());
  for (const ProblemFiles& own : own_problems()) add(info_of(find_added(own.id).value_or(own)));
  for (const Pack& pack : packs())
    for_each_problem(pack.folder, [&](const ProblemFiles& files) { add(info_of(files)); });
  std::ranges::sort(all, [](const ProblemInfo& a, const ProblemInfo& b) {
    return a.names.empty() != b.names.empty() ? b.names.empty() : is_simpler(a.id, b.id);
  });
  return all;
}

FindProblem Catalogue::finder() const {
  return [this](const std::string& name) -> std::optional<std::string> {
    if (const auto engine = find_engine(engines(), name)) return engine->id();
    if (const auto own = own_problem(name)) return own->id;
    // Only by number: a pack may well have a folder named like a word in the path.
    if (name.find_first_not_of("0123456789") != std::string::npos) return std::nullopt;
    const auto files = find_in_packs(name);
    return files && files->id == name ? std::optional(name) : std::nullopt;
  };
}

Inference Catalogue::infer(const fs::path& source) const {
  return infer_problem(fs::absolute(source).lexically_normal(), finder());
}

ProblemFiles Catalogue::with_headers(ProblemFiles files) const {
  if (!places_.include.empty()) add_headers(files, existing_folder(places_.include));
  return files;
}

Text did_you_mean(const std::string& word, const std::vector<std::string>& candidates) {
  const auto names = nearest(word, candidates);
  if (names.empty()) return {};
  return " " + msg::did_you_mean(join({names.begin(), names.end()}, ", "));
}

}  // namespace puri
