#pragma once

#include <optional>
#include <string>

#include "process/process.hpp"
#include "program/source_file.hpp"
#include "program/workshop.hpp"

namespace puri {

/// The result of compiling a source.
struct Program {
  Language language;
  CacheEntry entry;
  std::string main_class;
  /// The compiler's text, if it refused the source.
  std::optional<std::string> error;

  /// How to run it under a problem's limits, to which the language's allowance is added.
  [[nodiscard]] Launch launch(const Limits& base) const;
  /// A way that starts sooner, if the language has one: a fork server, or flags for short runs.
  [[nodiscard]] std::optional<Launch> quick_launch(const Limits& base) const;
};

struct BuildOptions {
  /// Use the language's `sanitize` command.
  bool sanitize = false;
  /// Other files that the compiler finds beside the source, by name.
  std::map<std::string, std::string> beside;
};

/// Compiles in the sandbox, or finds the result in the cache. Throws SystemError for what is not
/// the source's fault, such as a missing compiler.
Program build(const Workshop& workshop, const SourceFile& source, const BuildOptions& options = {});

/// Changes whenever the result of `build` could.
std::string build_key(const SourceFile& source, const BuildOptions& options = {});

}  // namespace puri
