#include "app/import.hpp"

#include "app/submission.hpp"
#include "app/texts.hpp"
#include "base/unicode.hpp"
#include "inputs/statement/statement.hpp"
#include "problems/imports/imports.hpp"
#include "problems/imports/listener.hpp"
#include "program/signature.hpp"
#include "system/folders.hpp"

namespace puri {
namespace {

Imported hub_problem(const Toolbox& toolbox, const fs::path& folder) {
  constexpr std::size_t most_references = 3;
  ProblemParts code;
  std::optional<Words> parameters;
  bool has_query = false;
  bool has_solution = false;
  for (const fs::path& file : entries_of(folder)) {
    has_query = has_query || file.extension() == ".sql";
    const Language* language = language_of_file(toolbox.languages(), file);
    if (language == nullptr || !fs::is_regular_file(fs::symlink_status(file)) ||
        code.references.size() == most_references)
      continue;
    const SourceFile source = read_source(file, *language);
    // It may have a main too, with which its author tried it.
    has_solution = has_solution || signature_of(source);
    if (auto own = add_reference(file, source, code); !parameters) parameters = std::move(own);
  }
  Imported problem =
      read_hub_readme(as_utf8(read_file(folder / "README.md", largest_readme)), parameters);
  // A README with no code beside it is the repository's own.
  if (problem.id.empty() && code.references.empty()) return problem;
  if (problem.id.empty()) throw UsageError(msg::readme_not_known());
  if (has_query) throw UsageError(msg::is_a_query());
  require_not_built_in(problem.id);
  ProblemParts& parts = problem.parts;
  if (!parts.parameters) parts.parameters = parameters;
  if (parts.samples.empty() && !parts.parameters)
    parts.samples = samples_in_files(sample_files_in(folder));
  // It is a function in a language whose functions puri cannot call.
  if (parts.parameters && !has_solution) return problem;
  parts.references = std::move(code.references);
  parts.headers = std::move(code.headers);
  return problem;
}

// Another problem may have the number, as one of SWEA's may have one of Baekjoon's.
void require_same_problem(const Imported& problem, bool replace) {
  const auto old = own_problem(problem.id);
  const auto is_same = [&](const std::string& link) {
    return link == problem.parts.link || id_for(link, "") == problem.id ||
           (problem.id.starts_with("swea-") && contains(link, "swexpertacademy.com/"));
  };
  if (old && !replace && !is_same(old->link)) throw UsageError(msg::id_is_taken(shown(problem.id)));
}

}  // namespace

HubResult add_hub(const Session& session, const HubRequest& request, const Client& client) {
  HubResult result;
  const std::vector<fs::path> folders = folders_with_readme(request.folder);
  for (std::size_t i = 0; i < folders.size(); ++i) {
    throw_if(client.context.stop);
    client.context.progress(
        {.phase = Phase::adding_problems, .done = i + 1, .total = folders.size()});
    try {
      const Imported problem = hub_problem(session.toolbox(), folders[i]);
      if (problem.id.empty()) continue;
      require_same_problem(problem, request.replace);
      const Change change = keep_own_problem(problem.id, problem.parts,
                                             request.replace ? OnClash::replace : OnClash::keep);
      if (!change.kept.empty()) result.kept.push_back(change.kept);
      if (!change.happened) {
        ++result.unchanged;
      } else if (std::ranges::count(result.added, problem.id) == 0) {
        result.added.push_back(problem.id);
        const std::string format = own_problem(problem.id).value().format;
        if (!format.empty()) ++result.with_format;
        if (!open_points_in(format).empty()) ++result.with_open_points;
      }
      if (problem.parts.references.empty())
        result.skipped.emplace_back(folders[i], msg::code_not_taken());
    } catch (const UsageError& error) {
      result.skipped.emplace_back(folders[i], error.text);
    }
  }
  if (result.added.empty() && result.unchanged == 0 && result.skipped.empty())
    throw UsageError(msg::no_hub_in(shown(request.folder)));
  return result;
}

void add_by_listening(const Session& session, const ListenRequest& request, const Client& client) {
  const auto on_post = [&](std::string_view body) {
    const Imported problem = read_companion_json(body);
    require_not_built_in(problem.id);
    require_same_problem(problem, request.replace);
    const bool is_new = !own_problem(problem.id);
    const Change change = keep_own_problem(problem.id, problem.parts,
                                           request.replace ? OnClash::replace : OnClash::keep);
    if (!change.happened) throw UsageError(msg::is_there_already(shown(problem.id)));
    request.on_added(added(session.toolbox(), problem.id, is_new, change));
  };
  listen_for_posts(request.port,
                   {request.on_open, on_post, [&](const Text& why) { client.notify({why}); }},
                   client.context.stop);
}

}  // namespace puri
