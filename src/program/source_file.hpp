#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "base/finding.hpp"
#include "program/language.hpp"

namespace puri {

struct OpenedFile {
  std::string name;
  std::size_t line;
};

/// A copy of a program's text, ready to compile, and what was noticed in it.
struct SourceFile {
  fs::path path;
  Language language;
  /// In UTF-8, with the line numbers of the original.
  std::string code;
  std::string main_class;
  /// A file that it seems to read in place of stdin.
  std::optional<OpenedFile> opens;
  /// What an online judge would mind.
  Findings notes;
  /// Other files that the compiler finds beside it, by name.
  std::map<std::string, std::string> headers;
};

inline constexpr std::size_t largest_source = 1 << 20;

/// Throws UsageError if the file cannot be read, or is too large.
SourceFile read_source(const fs::path& path, const Language& language);
SourceFile prepare_source(const fs::path& path, const Language& language, std::string_view saved);

}  // namespace puri
