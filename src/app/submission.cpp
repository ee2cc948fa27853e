#include "app/submission.hpp"

#include "app/texts.hpp"
#include "process/landlock.hpp"
#include "process/seccomp.hpp"

namespace puri {
namespace {

Text names_of(const std::vector<Language>& languages) {
  std::vector<Text> names;
  names.reserve(languages.size());
  for (const Language& language : languages) names.emplace_back(printable(language.name));
  return join(names, ", ");
}

}  // namespace

const Toolbox& toolbox_for(const Session& session, const Client& client) {
  const Toolbox& toolbox = session.toolbox();
  if (!toolbox.cache().lasting()) client.notify({msg::no_cache()});
  return toolbox;
}

const Language* chosen_language(const Toolbox& toolbox, const std::string& name) {
  const std::vector<Language>& languages = toolbox.languages();
  if (name.empty()) return nullptr;
  const Language* language = language_named(languages, fold(name));
  if (language == nullptr)
    throw UsageError(msg::bad_choice("lang", names_of(languages), printable(name)));
  return language;
}

SourceFile read_program(const Toolbox& toolbox, const ProgramChoice& program,
                        const Problem& problem) {
  const std::vector<Language>& languages = toolbox.languages();
  require_readable(program.source);
  const Language* language = chosen_language(toolbox, program.language);
  if (language == nullptr)
    language = language_named(languages, problem.language_of(program.source));
  if (language == nullptr) language = language_of_file(languages, program.source);
  if (language == nullptr)
    throw UsageError(msg::language_not_told(shown(program.source), names_of(languages)));
  return read_source(program.source, *language);
}

Submission submission_of(const Problem& problem, const SourceFile& source) {
  const ProblemInfo info = problem.info();
  return {.problem = info.id,
          .title = info.title,
          .source = source.path,
          .language = source.language.name,
          .language_label = source.language.label,
          .limits = source.language.allowance(info.limits),
          .sandbox = has_sandbox(),
          .can_explain = problem.tutor() != nullptr};
}

Findings first_notes(const SourceFile& source) {
  Findings notes = source.notes;
  if (landlock_version() == 0) notes.push_back(Finding::note("no-landlock", msg::no_landlock()));
  if (!has_seccomp()) notes.push_back(Finding::note("no-seccomp", msg::no_seccomp()));
  return notes;
}

}  // namespace puri
