#include "program/blame.hpp"

#include "base/error.hpp"
#include "base/unicode.hpp"
#include "program/language_support.hpp"
#include "program/texts.hpp"
#include "sandbox/signals.hpp"
#include "system/ulimit.hpp"

namespace puri {

std::optional<SourceFile> smallest_program(const Language& language) {
  // By the name of the copy, since a user's language may have any other's settings as its base.
  for (const LanguageSupport* support : language_supports()) {
    if (support->source == language.source)
      return prepare_source(language.source, language, support->smallest_program);
  }
  return std::nullopt;
}

bool blames_the_source(const std::string& message, const Language& language) {
  const bool names_a_line =
      contains(message, language.source + ":") || contains(message, line_marker_of(language));
  return names_a_line && !contains(message, "fatal error") && !contains(message, "include") &&
         !contains(message, "emory");
}

void require_room(const Language& language, const ProcessLimits& limits, const Outcome& outcome,
                  const Crash& crash) {
  if (crash.kind == CrashKind::none || outcome.exceeded != Exceeded::nothing) return;
  const Cause cause = cause_of(outcome.signal);
  const bool killed = cause == Cause::killed || cause == Cause::out_of_cpu;
  if (killed && is_limited_below(Ulimit::cpu_seconds, limits.cpu_ms / 1000 + 1))
    throw SystemError(msg::ulimit_too_low("-t"));
  const bool too_long =
      cause == Cause::file_too_large || contains(outcome.errors, "File too large");
  if (too_long && is_limited_below(Ulimit::file_bytes, limits.output_bytes))
    throw SystemError(msg::ulimit_too_low("-f"));
  if (crash.line && crash.kind != CrashKind::out_of_memory) return;
  const bool reserves = language.support->running.reserves_addresses;
  const std::int64_t needed = 2 * 1024 * limits.memory_kb + (reserves ? std::int64_t{4} << 30 : 0);
  if (is_limited_below(Ulimit::address_bytes, needed)) throw SystemError(msg::ulimit_too_low("-v"));
  if (is_limited_below(Ulimit::data_bytes, needed)) throw SystemError(msg::ulimit_too_low("-d"));
}

std::string first_words(const std::string& text) {
  return shortened(printable(replace_all(trim(text).substr(0, 2000), "\n", " ")), 300);
}

Text missing_library(const std::string& text) {
  for (const LanguageSupport* support : language_supports()) {
    for (const auto& [complaint, name, package] : support->building.libraries) {
      if (contains(text, complaint))
        return package.empty() ? msg::needs_headers(name) : msg::needs_package(name, package);
    }
  }
  return {};
}

}  // namespace puri
