#include "app/add.hpp"

#include "app/attempts.hpp"
#include "app/submission.hpp"
#include "app/texts.hpp"
#include "base/unicode.hpp"
#include "inputs/format/propose.hpp"
#include "inputs/statement/statement.hpp"
#include "problems/imports/imports.hpp"
#include "problems/pack/problem.hpp"
#include "problems/pack/verifier.hpp"
#include "program/signature.hpp"
#include "store/statements.hpp"

namespace puri {
namespace {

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

// A reference that does not build, or contradicts a sample, is best heard of now.
void try_reference(const Toolbox& toolbox, const ProblemFiles& files, const Client& client) {
  Caveats caveats =
      after(files.caveats, first_reference_builds(toolbox, files, client.context)).caveats;
  if (!files.fixed.empty())
    add_caveats(caveats, problem_of_files(toolbox, files)->cases->at(0, client.context).caveats);
  for (const Caveat& caveat : caveats) client.notify({caveat.text});
}

}  // namespace

std::optional<Words> add_reference(const fs::path& file, const SourceFile& source,
                                   ProblemParts& parts) {
  parts.references.emplace_back(file.extension(), read_file(file, largest_source));
  parts.headers.insert(source.headers.begin(), source.headers.end());
  const auto signature = function_in(source);
  return signature ? std::optional(signature->parameters) : std::nullopt;
}

void require_not_built_in(const std::string& id) {
  if (find_engine(engines(), id)) throw UsageError(msg::id_is_built_in(shown(id)));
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
