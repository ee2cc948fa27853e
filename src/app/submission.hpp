#pragma once

#include "app/session.hpp"
#include "program/source_file.hpp"
#include "report/report.hpp"

// What the uses that take a user's program have in common.
namespace puri {

/// A program as a request names it.
struct ProgramChoice {
  fs::path source;
  /// If empty, the file's name tells.
  std::string language;
  /// If set, the program also finds each case in a file of this name.
  std::string input_file;
};

/// The session's toolbox. The client hears if nothing can be kept for next time.
const Toolbox& toolbox_for(const Session& session, const Client& client);

/// Null for an empty name. Throws UsageError for an unknown one.
const Language* chosen_language(const Toolbox& toolbox, const std::string& name);

/// One of a problem's own files has the language that the problem gives it.
SourceFile read_program(const Toolbox& toolbox, const ProgramChoice& program,
                        const Problem& problem);

Submission submission_of(const Problem& problem, const SourceFile& source);
/// What is known about the source and the machine before anything runs.
Findings first_notes(const SourceFile& source);

}  // namespace puri
