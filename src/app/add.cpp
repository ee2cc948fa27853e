#include "app/add.hpp"

#include "app/attempts.hpp"
#include "app/submission.hpp"
#include "app/texts.hpp"
#include "base/unicode.hpp"
#include "inputs/format/propose.hpp"
#include "inputs/statement/statement.hpp"
#include "problems/imports/imports.hpp"
#include "problems/imports/listener.hpp"
#include "problems/pack/problem.hpp"
#include "problems/pack/verifier.hpp"
#include "program/signature.hpp"
#include "store/statements.hpp"
#include "system/folders.hpp"

namespace puri {
namespace {

// Returns its parameters, if it is a function.
std::optional<Words> add_reference(const fs::path& file, const SourceFile& source,
                                   ProblemParts& parts) {
  parts.references.emplace_back(file.extension(), read_file(file, largest_source));
  parts.headers.insert(source.headers.begin(), source.headers.end());
  const auto signature = function_in(source);
  return signature ? std::optional(signature->parameters) : std::nullopt;
}

const Language& language_of_part(const Toolbox& toolbox, const fs::path& file) {
  require_readable(file);
  const Language* language = language_of_file(toolbox.languages(), file);
  if (language == nullptr) throw UsageError(msg::unknown_part_language(shown(file)));
  return *language;
}

// What `parts` has already stays, except that a table of examples names the parameters.
void fill_from(ProblemParts read, ProblemParts& parts) {
  if (parts.samples.empty()) {
    parts.samples = std::move(read.samples);
    if (read.parameters) parts.parameters = std::move(read.parameters);
  }
  if (parts.statement.empty()) parts.statement = std::move(read.statement);
  if (parts.link.empty()) parts.link = std::move(read.link);
  if (parts.files.empty()) parts.files = std::move(read.files);
  if (parts.title.empty()) parts.title = std::move(read.title);
  if (!parts.time_ms) parts.time_ms = read.time_ms;
  if (!parts.memory_mb) parts.memory_mb = read.memory_mb;
}

ProblemParts parts_of(const Toolbox& toolbox, const AddRequest& request,
                      const std::optional<ProblemFiles>& old) {
  ProblemParts parts = request.given;
  if (const fs::path& file = request.reference; !file.empty())
    parts.parameters =
        add_reference(file, read_source(file, language_of_part(toolbox, file)), parts);
  for (const auto& [role, file] : request.tools) {
    parts.headers.merge(read_source(file, language_of_part(toolbox, file)).headers);
    parts.tools[role + file.extension().string()] = read_file(file, largest_source);
  }
  if (request.format) parts.format = request.format->text;
  // A program in the place of a function makes it a problem of programs.
  const bool replaces_function = old && !old->references.empty() && request.replace &&
                                 !request.reference.empty() && !parts.parameters;
  if (replaces_function) parts.removed.insert("parameters");
  const bool keeps_parameters = old && !parts.parameters && !parts.removed.contains("parameters");
  const std::optional<Words> parameters = keeps_parameters ? old->parameters : parts.parameters;
  ProblemParts stated = trim(request.statement).empty()
                            ? ProblemParts()
                            : read_statement(request.statement, parameters);
  parts.statement = stated.statement;
  if (!request.samples.empty()) fill_from(read_samples(request.samples, parameters), parts);
  if (old && !old->fixed.empty()) stated = {};
  fill_from(std::move(stated), parts);
  return parts;
}

// A format that refuses a sample is a wrong one, and its cases could convict a right program.
void review(const Toolbox& toolbox, const ProblemFiles& files, const AddRequest& request) {
  if (files.format.empty() || (!request.format && is_marked_as_read(files.format))) return;
  const InputFormat format =
      format_of(request.format.value_or(FormatText{files.format, "format.txt"}),
                parameters_of(toolbox, files));
  for (const FixedCase& sample : files.fixed) {
    try {
      (void)format.exact(read_case_file(sample.file, largest_fixed_case));
    } catch (const BadInput& fault) {
      Response refusal = refusal_of(fault);
      refusal.reason = msg::sample_has_other_format(refusal.reason);
      throw RefusedInput(shown(sample.file.filename()), refusal);
    }
  }
}

Added added(const Toolbox& toolbox, const std::string& id, bool is_new, const Change& change) {
  constexpr std::size_t most_studied = 2 << 20;
  Added result{.files = own_problem(id).value(), .is_new = is_new, .kept = change.kept};
  Words inputs;
  for (const FixedCase& test : result.files.fixed) {
    if (fs::file_size(test.file) <= most_studied)
      inputs.push_back(read_case_file(test.file, most_studied));
  }
  result.open_points = words_of_open_points(open_points_in(result.files.format));
  if (result.files.format.empty() && result.files.generators.empty())
    result.proposal = propose_format(inputs, parameters_of(toolbox, result.files));
  return result;
}

// A reference that does not build, or contradicts a sample, is best heard of now.
void try_reference(const Toolbox& toolbox, const ProblemFiles& files, const Client& client) {
  Caveats caveats =
      after(files.caveats, first_reference_builds(toolbox, files, client.context)).caveats;
  if (!files.fixed.empty())
    add_caveats(caveats, problem_of_files(toolbox, files)->cases->at(0, client.context).caveats);
  for (const Caveat& caveat : caveats) client.notify({caveat.text});
}

void require_not_built_in(const std::string& id) {
  if (find_engine(engines(), id)) throw UsageError(msg::id_is_built_in(shown(id)));
}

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

Added add_problem(const Session& session, const AddRequest& request, const Client& client) {
  const std::string id = compose(request.id);
  if (!is_plain_id(id)) throw UsageError(msg::bad_id(printable(id)));
  require_not_built_in(id);
  const bool is_new = !own_problem(id);
  if (is_new && !request.replace && session.catalogue().is_in_a_pack(id))
    throw UsageError(msg::id_is_in_a_pack(shown(id)));
  if (is_new && request.reference.empty() && request.samples.empty() && !request.format &&
      request.tools.empty() && trim(request.statement).empty())
    throw UsageError(msg::nothing_to_add());
  const Toolbox& toolbox = toolbox_for(session, client);
  ProblemParts parts = parts_of(toolbox, request, own_problem(id));
  if (is_new && parts.link.empty())
    parts.earlier_attempts = std::ranges::count(readable_attempts(), id, &PastAttempt::problem);
  // All that takes time comes before it is kept, so that stopping leaves things as they were.
  const auto try_out = [&](const ProblemFiles& files) {
    review(toolbox, files, request);
    if (!files.references.empty()) try_reference(toolbox, files, client);
    throw_if(client.context.stop);
  };
  const Change change =
      keep_own_problem(id, parts, request.replace ? OnClash::replace : OnClash::refuse, try_out);
  Added result = added(toolbox, id, is_new, change);
  if (!request.statement.empty() && !parts.removed.contains("format") &&
      result.files.format.empty() && result.files.generators.empty() &&
      result.files.validator.empty())
    client.notify({result.files.fixed.empty() ? msg::statement_needs_samples()
                                              : msg::statement_not_read(most_rule_sentences)});
  return result;
}

fs::path paste_statement(const Session& session, const PasteRequest& request,
                         const Client& /*client*/) {
  const auto problem = session.open(request.problem);
  return keep_statement(
      problem->id, problem->origin,
      trim(request.statement).empty() ? "" : text_of_statement(request.statement));
}

std::string statement_at(const Session& /*session*/, const fs::path& file, const Client& client) {
  const InputFile input = input_at(file, client);
  std::string text =
      as_utf8(read_all(input.open(InputFile::Until::end), input.name, largest_readme));
  if (trim(text).empty() || text.find('\0') != std::string::npos)
    throw UsageError(msg::statement_is_no_text(input.name));
  return text;
}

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

Added restore_problem(const Session& session, const std::string& id, const Client& /*client*/) {
  const bool is_new = !own_problem(id);
  const Change change = restore_own_problem(id);
  if (!change.happened) throw UsageError(msg::nothing_to_restore(printable(id)));
  return added(session.toolbox(), compose(id), is_new, change);
}

fs::path remove_problem(const Session& session, const std::string& id, const Client& /*client*/) {
  if (const Change change = remove_own_problem(id); change.happened) return change.kept;
  Words ids;
  for (const ProblemFiles& problem : own_problems()) ids.push_back(problem.id);
  throw UsageError(session.catalogue().knows(id)
                       ? msg::is_not_your_own(shown(id))
                       : msg::unknown_problem(printable(id)) + did_you_mean(id, ids));
}

}  // namespace puri
