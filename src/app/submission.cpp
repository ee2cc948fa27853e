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

std::vector<fs::path> files_of_program(const Session& session, const ProgramChoice& program) {
  std::vector<fs::path> files{program.source};
  try {
    const Language* language = chosen_language(session.toolbox(), program.language);
    if (language == nullptr)
      language = language_of_file(session.toolbox().languages(), program.source);
    if (language == nullptr || language->family != Family::c ||
        !fs::is_regular_file(program.source))
      return files;
    for (const auto& [name, content] : read_source(program.source, *language).headers)
      files.push_back(program.source.parent_path() / name);
  } catch (const UsageError&) {  // judging it will say why
  }
  return files;
}

Tester tester_for(const Problem& problem, const Runner& runner, const SourceFile& source,
                  const std::string& input_file, const RunContext& context) {
  const std::optional<OpenedFile>& writes = source.habits.writes;
  return {problem, runner, context, input_file, !input_file.empty() && writes ? writes->name : ""};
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
