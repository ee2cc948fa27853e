#pragma once

#include "app/session.hpp"
#include "hunt/hunt.hpp"
#include "program/source_file.hpp"
#include "views/report.hpp"

// What the uses that take a user's program have in common.
namespace puri {

/// A program as a request names it.
struct ProgramChoice {
  fs::path source;
  /// If empty, the file's name tells.
  std::string language;
  /// If set, the program also finds each case in a file of this name.
  std::string input_file;
  /// If set, it is built with the source, and may have the `main`.
  fs::path companion;
  /// If set, these bytes stand in for what the file holds now.
  std::optional<std::string> saved;
};

/// How long the search for the faulty line may take, for one program.
using SearchTime = std::chrono::seconds;
inline constexpr SearchTime usual_search_time{30};

/// What was asked for, or else what the variable PURI_HUNT says. Throws UsageError.
HuntTime hunt_time(HuntTime asked);
inline constexpr std::chrono::seconds longest_hunt{3600};

/// Hears the verdict as soon as it is known, in a report that has nothing more. It may be empty.
using OnVerdict = std::function<void(const Report&)>;

/// The session's toolbox. The client hears if nothing can be kept for next time.
const Toolbox& toolbox_for(const Session& session, const Client& client);

/// Null for an empty name. Throws UsageError for an unknown one.
const Language* chosen_language(const Toolbox& toolbox, const std::string& name);

/// For a reference, a generator or the like. Throws UsageError if it is unreadable or unknown.
const Language& language_of_part(const Toolbox& toolbox, const fs::path& file);

/// `usual_language` is for a file whose language was not chosen, and comes before its extension.
SourceFile read_chosen(const Toolbox& toolbox, const ProgramChoice& program,
                       const std::string& usual_language = "");
/// With a caller, if the problem asks for a function. Throws UsageError if it takes other
/// parameters.
SourceFile fitted_to(const Problem& problem, SourceFile source);
/// Both of those. One of a problem's own files has the language that the problem gives it.
SourceFile read_program(const Toolbox& toolbox, const ProgramChoice& program,
                        const Problem& problem);

/// Words the note on a Java class's name for the problem's site. If that is unknown, an answer such
/// as "#1 7" shows that it is SWEA.
void advise_on_class(Site site, const std::string& answer, SourceFile& source);

/// What to do with a function, or with the samples beside a source, when no problem is known. It
/// may be empty.
Text advice_without_problem(const Toolbox& toolbox, const ProgramChoice& program);

/// The source and the headers of its own, for a front that follows their changes.
std::vector<fs::path> files_of_program(const Session& session, const ProgramChoice& program);

/// The problem's own, or those that `ProgramChoice::input_file` implies. A program that is given
/// its input as a file may also leave its output in one.
CaseFiles files_for(const Problem& problem, const SourceFile& source,
                    const std::string& input_file);

Tester tester_for(const Problem& problem, const Runner& runner, const SourceFile& source,
                  const std::string& input_file, const RunContext& context);

/// For a program that did not compile.
Ruling ruling_on_refusal(const Program& program);

Submission submission_of(const Problem& problem, const SourceFile& source);
/// What is known about the source and the machine before anything runs.
Findings first_notes(const SourceFile& source);

}  // namespace puri
