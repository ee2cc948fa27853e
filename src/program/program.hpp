#pragma once

#include <optional>
#include <string>

#include "base/case_files.hpp"
#include "program/source_file.hpp"
#include "sandbox/process.hpp"
#include "system/cache.hpp"

namespace puri {

/// The ways in which one source can be built. Each has its own entry in the cache.
enum class Variant {
  /// As a judge builds it.
  usual,
  /// With the language's `sanitize` command.
  sanitized,
  /// The same, under the standard that most published solutions were written for.
  sanitized_legacy,
  /// Only to learn whether it compiles.
  syntax_only,
  /// For a program whose undefined behaviour only an optimiser brings out.
  unoptimised,
  /// For a program that takes far longer to compile than to run.
  quick_build,
  /// Its reals have more decimals, which shows what it has rounded.
  more_decimals,
};

inline bool is_sanitized(Variant variant) {
  return variant == Variant::sanitized || variant == Variant::sanitized_legacy;
}

/// The result of compiling a source.
struct Program {
  SourceFile source;
  Variant variant = Variant::usual;
  CacheEntry entry;
  /// The compiler's text, if it refused the source.
  std::optional<std::string> error;

  /// How to run it under a problem's limits, to which the language's allowance is added.
  [[nodiscard]] Launch launch(const Limits& base) const;
  /// The files that it expects to find beside it.
  [[nodiscard]] ScratchFiles scratch_for(std::string_view input) const;
};

/// Has a launch take its input and give its output through those files too.
void use_files(const CaseFiles& files, std::string_view input, Launch& launch,
               ScratchFiles& scratch);

/// A compiler's or runtime's text, with the user's file name for that of puri's copy.
std::string in_users_terms(const std::string& text, const Program& program);

}  // namespace puri
