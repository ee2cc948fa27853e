#pragma once

#include <optional>

#include "cli/catalogue.hpp"
#include "cli/progress.hpp"
#include "program/source_file.hpp"
#include "program/workshop.hpp"

namespace puri {

/// All that a command which runs programs sets up once.
class Desk {
 public:
  Desk(const Arguments& arguments, Console& console);

  /// The language of --lang, or else of the file's extension. Throws UsageError if it has none.
  [[nodiscard]] const Language& language_for(const fs::path& file) const;

  /// The same, but one of a problem's own files has the language that its pack gives it.
  [[nodiscard]] const Language& language_for(const fs::path& file, const Subject& subject) const;
  /// The same for a file among many: null if it is not a program, and --lang applies only to files
  /// of its own kind.
  [[nodiscard]] const Language* language_in_folder(const fs::path& file) const;

  /// Throws UsageError, with the nearest names, for an unknown problem.
  [[nodiscard]] Subject subject_named(const std::string& name) const;
  [[nodiscard]] Subject subject_of(const PackProblem& problem) const;
  /// Reads a pack's problem again if its files have changed.
  void refresh(Subject& subject) const;

  const Catalogue catalogue;
  const Settings settings;
  const std::vector<Language> languages;
  const Cache cache;
  Gate gate;
  Progress progress;
  const Workshop workshop;

 private:
  const Language* chosen_ = nullptr;
};

/// The options that Desk reads.
std::vector<Option> desk_options();

}  // namespace puri
