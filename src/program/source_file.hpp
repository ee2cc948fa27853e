#pragma once

#include <map>
#include <string>
#include <vector>

#include "base/finding.hpp"
#include "program/language.hpp"
#include "program/source_habits.hpp"

namespace puri {

/// A copy of a program's text, ready to compile, and what was noticed in it.
struct SourceFile {
  fs::path path;
  Language language;
  /// In UTF-8, with the line numbers of the original.
  std::string code;
  /// With its package. It is empty in a language that has none.
  std::string main_class;
  SourceHabits habits;
  /// What an online judge would mind.
  Findings notes;
  /// Other files that the compiler finds beside it, by name.
  std::map<std::string, std::string> headers;
  /// Set if the code goes on past the user's, with what calls its `solution`.
  std::optional<std::size_t> own_bytes;
  /// The file's own bytes.
  std::string saved;
  /// With a caller: for each argument of a case, the parameter that takes it.
  std::vector<std::size_t> argument_places;
  /// Another file is built with it, and the program may start there.
  bool has_companion = false;

  [[nodiscard]] std::string_view own_code() const {
    return std::string_view(code).substr(0, own_bytes.value_or(code.size()));
  }
};

inline constexpr std::size_t largest_source = 1 << 20;
inline constexpr std::size_t largest_header = 4 << 20;

/// Those of the user's own code, into which they point.
syntax::Tokens tokens_of(const SourceFile& source);

/// Says that a judge wants another name for the main class.
Finding note_of_class_name(const std::string& name, const std::string& wanted);

/// With the headers of its own that the source includes.
/// Throws UsageError if the file cannot be read, or is too large.
SourceFile read_source(const fs::path& path, const Language& language,
                       const std::optional<std::string>& saved = std::nullopt);
SourceFile prepare_source(const fs::path& path, const Language& language, std::string_view saved);

}  // namespace puri
