#include "app/submission.hpp"

#include "app/exam.hpp"
#include "app/texts.hpp"
#include "base/unicode.hpp"
#include "problems/imports/imports.hpp"
#include "program/calling.hpp"
#include "program/language_support.hpp"
#include "repair/repair.hpp"
#include "sandbox/landlock.hpp"
#include "sandbox/seccomp.hpp"
#include "system/environment.hpp"

namespace puri {
namespace {

Text names_of(const std::vector<Language>& languages) {
  std::vector<Text> names;
  names.reserve(languages.size());
  for (const Language& language : languages) names.emplace_back(printable(language.name));
  return join(names, ", ");
}

SourceFile as_function(const Problem& problem, SourceFile source, const Signature& signature) {
  const Words given = problem.parameters().value();
  const Words declared = problem.reference_parameters();
  const auto listed = [](const Words& names) {
    return printable_text(join({names.begin(), names.end()}, ", "));
  };
  if (signature.parameters.size() != given.size())
    throw UsageError(
        msg::other_parameters(shown(source.path), signature.parameters.size(), listed(given)));
  // A judge passes the arguments in the order in which the reference declares them.
  const auto places = places_among(signature.parameters, declared);
  if (places && !std::ranges::is_sorted(*places))
    throw UsageError(msg::parameters_in_other_order(
        shown(source.path), listed(signature.parameters), listed(declared)));
  if (signature.reads_input && signature.runs_by_itself && !signature.has_main)
    source.notes.push_back(Finding::note(ids::function_reads_input, msg::function_reads_input()));
  const Words& order = declared.size() == given.size() ? declared : signature.parameters;
  return with_caller(std::move(source), signature, argument_places(order, given));
}

// puri gives the input on stdin too, and the problem's own judge does not.
Findings notes_on_files(const CaseFiles& files, const SourceFile& source) {
  Findings notes;
  for (const std::string& name : {files.input, files.output}) {
    // A program may add the extension itself.
    const auto names_it = [&](const syntax::Token& token) {
      return token.is_string && contains(token.text, fs::path(name).stem().native());
    };
    if (!name.empty() && std::ranges::none_of(tokens_of(source), names_it))
      notes.push_back(Finding::note(ids::file_not_used, msg::judge_wants_file(shown(name))));
  }
  return notes;
}

void add_companion(const Toolbox& toolbox, const fs::path& file, SourceFile& source) {
  require_readable(file);
  const auto add = source.language.support->building.add_companion;
  if (add == nullptr) throw UsageError(msg::cannot_build_with(printable(source.language.label)));
  const Language* language = language_of_file(toolbox.languages(), file);
  if (language == nullptr || language->support != source.language.support)
    throw UsageError(msg::with_other_language(shown(file)));
  const SourceFile companion = read_source(file, source.language);
  source.headers.insert(companion.headers.begin(), companion.headers.end());
  add(source, companion);
  // A server, like a runner of edits, starts a program by the source's own text.
  source.language.fork_server.clear();
  source.has_companion = true;
  std::erase_if(source.notes, [](const Finding& note) { return note.id == ids::class_name; });
}

}  // namespace

HuntTime hunt_time(HuntTime asked) {
  const std::string text = environment("PURI_HUNT");
  if (asked || text.empty()) return asked;
  const std::chrono::seconds time(std::strtoll(text.c_str(), nullptr, 10));
  if (std::to_string(time.count()) != text || time.count() < 0 || time > longest_hunt)
    throw UsageError(msg::bad_hunt_variable(longest_hunt.count(), printable(text)));
  return time;
}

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

const Language& language_of_part(const Toolbox& toolbox, const fs::path& file) {
  require_readable(file);
  const Language* language = language_of_file(toolbox.languages(), file);
  if (language == nullptr) throw UsageError(msg::unknown_part_language(shown(file)));
  return *language;
}

SourceFile read_chosen(const Toolbox& toolbox, const ProgramChoice& program,
                       const std::string& usual_language) {
  const std::vector<Language>& languages = toolbox.languages();
  if (!program.saved) require_readable(program.source);
  const Language* language = chosen_language(toolbox, program.language);
  if (language == nullptr) language = language_named(languages, usual_language);
  if (language == nullptr) language = language_of_file(languages, program.source);
  if (language == nullptr)
    throw UsageError(msg::language_not_told(shown(program.source), names_of(languages)));
  SourceFile source = read_source(program.source, *language, program.saved);
  if (!program.companion.empty()) add_companion(toolbox, program.companion, source);
  return source;
}

void advise_on_class(Site site, const std::string& answer, SourceFile& source) {
  if (source.main_class.empty() || source.own_bytes) return;
  const std::string name = source.main_class.substr(source.main_class.rfind('.') + 1);
  const bool looks_like_swea = name == "Solution" && answer.starts_with("#1");
  if (site == Site::unknown && !looks_like_swea) return;
  std::erase_if(source.notes, [](const Finding& note) { return note.id == ids::class_name; });
  const std::string wanted = java_class_at(site == Site::unknown ? Site::swea : site);
  if (!wanted.empty() && name != wanted)
    source.notes.insert(source.notes.begin(), note_of_class_name(name, wanted));
}

SourceFile fitted_to(const Problem& problem, SourceFile source) {
  if (source.has_companion) return source;
  const std::optional<Signature> signature = signature_of(source);
  const std::optional<Words> parameters = problem.parameters();
  if (signature && parameters) return as_function(problem, std::move(source), *signature);
  if (parameters) source.notes.push_back(Finding::note(ids::no_function, msg::no_function()));
  if (signature && signature->is_only_a_function())
    source.notes.push_back(Finding::note(ids::function_not_called, msg::function_not_called()));
  const ProblemInfo info = problem.info();
  add_findings(source.notes, notes_on_files(info.files, source));
  if (source.main_class.empty()) return source;
  const auto samples = problem.statement().samples;
  advise_on_class(info.site, samples.empty() ? "" : samples.front().output, source);
  return source;
}

SourceFile read_program(const Toolbox& toolbox, const ProgramChoice& program,
                        const Problem& problem) {
  return fitted_to(problem, read_chosen(toolbox, program, problem.language_of(program.source)));
}

Text advice_without_problem(const Toolbox& toolbox, const ProgramChoice& program) {
  const std::string file = printable(shell_word(readable_name(program.source)));
  const fs::path folder = program.source.has_parent_path() ? program.source.parent_path() : ".";
  try {
    if (fs::is_regular_file(program.source) && function_in(read_chosen(toolbox, program)))
      return msg::function_advice(file);
    if (!sample_files_in(folder).empty())
      return msg::samples_advice(printable(shell_word(readable_name(folder))), file);
  } catch (const UsageError&) {  // there is no advice for such a file, then
  }
  return {};
}

std::vector<fs::path> files_of_program(const Session& session, const ProgramChoice& program) {
  std::vector<fs::path> files{program.source};
  if (!program.companion.empty()) files.push_back(program.companion);
  try {
    const Language* language = chosen_language(session.toolbox(), program.language);
    if (language == nullptr)
      language = language_of_file(session.toolbox().languages(), program.source);
    if (language == nullptr || language->support->reading.included_files == nullptr ||
        !fs::is_regular_file(program.source))
      return files;
    for (const auto& [name, content] : read_source(program.source, *language).headers)
      files.push_back(program.source.parent_path() / name);
  } catch (const UsageError&) {  // judging it will say why
  }
  return files;
}

CaseFiles files_for(const Problem& problem, const SourceFile& source,
                    const std::string& input_file) {
  CaseFiles files = problem.info().files;
  if (input_file.empty()) return files;
  files.input = input_file;
  if (files.output.empty() && source.habits.writes) files.output = source.habits.writes->name;
  return files;
}

Tester tester_for(const Problem& problem, const Runner& runner, const SourceFile& source,
                  const std::string& input_file, const RunContext& context) {
  return {problem, runner, context, files_for(problem, source, input_file)};
}

Ruling ruling_on_refusal(const Program& program) {
  const SourceFile& source = program.source;
  const std::string& text = program.error.value();
  return {.verdict = Verdict::CE,
          .compiler_text = without_library_lines(text),
          .compile_errors = compile_errors_in(text, readable_name(source.path.filename()),
                                              with_line_feeds(as_utf8(source.saved)))};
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
          .can_explain = problem.teaching->can_explain(),
          .can_repair = can_repair(source.language),
          .is_in_exam = exam_seconds_left(info.id) > 0};
}

Findings first_notes(const SourceFile& source) {
  Findings notes = source.notes;
  if (landlock_version() == 0) notes.push_back(Finding::note(ids::no_landlock, msg::no_landlock()));
  if (!has_seccomp()) notes.push_back(Finding::note(ids::no_seccomp, msg::no_seccomp()));
  return notes;
}

}  // namespace puri
