#pragma once

#include "app/input.hpp"
#include "problems/pack/own_problems.hpp"
#include "program/source_file.hpp"

// The uses that keep and remove problems of the user's own.
namespace puri {

struct AddRequest {
  std::string id;
  /// Any of these may be empty.
  fs::path reference;
  fs::path samples;
  /// A generator, a validator or a checker, each under that word.
  std::map<std::string, fs::path> tools;
  /// As it was saved or pasted.
  std::string statement;
  std::optional<FormatText> format;
  /// The title and the limits that were given, whether the format is confirmed, and what to remove.
  ProblemParts given;
  bool replace = false;
};

/// A problem as it now stands.
struct Added {
  ProblemFiles files;
  bool is_new = false;
  /// A format that its samples have, if it has none. It is not used.
  std::optional<std::string> proposal;
  /// What puri is not sure of in a format that it has read from the statement. It may be empty.
  Text open_points;
  /// See `Change`.
  fs::path kept;
};

Added add_problem(const Session&, const AddRequest&, const Client&);

struct PasteRequest {
  ProblemChoice problem;
  /// As it was saved or pasted. If it is empty, the problem's own statement shows again.
  std::string statement;
};

/// Gives a statement to a problem that is not the user's own, and changes nothing else about it.
/// Returns the file that has it.
fs::path paste_statement(const Session&, const PasteRequest&, const Client&);

/// The text of a statement's file. "-" is standard input.
std::string statement_at(const Session&, const fs::path& file, const Client&);

/// Returns where its folder is kept.
fs::path remove_problem(const Session&, const std::string& id, const Client&);

/// Undoes the last removal or replacement under that id.
Added restore_problem(const Session&, const std::string& id, const Client&);

// The steps of adding that importing shares.

/// Returns its parameters, if it is a function.
std::optional<Words> add_reference(const fs::path& file, const SourceFile& source,
                                   ProblemParts& parts);
void require_not_built_in(const std::string& id);
Added added(const Toolbox& toolbox, const std::string& id, bool is_new, const Change& change);

}  // namespace puri
