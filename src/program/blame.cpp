#include "program/blame.hpp"

#include <algorithm>
#include <csignal>

#include "base/error.hpp"
#include "base/unicode.hpp"
#include "program/texts.hpp"

namespace puri {

std::optional<SourceFile> smallest_program(const Language& language) {
  // By the name of the copy, since a user's language may have any other's settings as its base.
  static const std::map<std::string, std::string> by_source{
      {"main.c", "#include <stdio.h>\nint main(void) { return 0; }\n"},
      {"main.cpp", "#include <cstdio>\n#include <new>\nint main() { delete new int; }\n"},
      {"main.py", "pass\n"},
      {"Main.java", "class Main { public static void main(String[] words) {} }\n"},
      {"Main.kt", "fun main() {}\n"},
      {"main.cjs", "void 0;\n"},
      {"main.rs", "fn main() {}\n"},
      {"main.go", "package main\nfunc main() {}\n"}};
  const auto code = by_source.find(language.source);
  if (code == by_source.end()) return std::nullopt;
  return prepare_source(language.source, language, code->second);
}

bool blames_the_source(const std::string& message, const Language& language) {
  const bool names_a_line =
      contains(message, language.source + ":") || contains(message, language.source + "\", line");
  return names_a_line && !contains(message, "fatal error") && !contains(message, "include") &&
         !contains(message, "emory");
}

bool is_limited_below(decltype(RLIMIT_AS) resource, std::int64_t needed) {
  rlimit limit{};
  return getrlimit(resource, &limit) == 0 && limit.rlim_cur < static_cast<rlim_t>(needed);
}

void require_room(const Language& language, const ProcessLimits& limits, const Outcome& outcome,
                  const Crash& crash) {
  if (crash.kind == CrashKind::none || outcome.exceeded != Exceeded::nothing) return;
  const bool killed = outcome.signal == SIGKILL || outcome.signal == SIGXCPU;
  if (killed && is_limited_below(RLIMIT_CPU, limits.cpu_ms / 1000 + 1))
    throw SystemError(msg::ulimit_too_low("-t"));
  const bool too_long = outcome.signal == SIGXFSZ || contains(outcome.errors, "File too large");
  if (too_long && is_limited_below(RLIMIT_FSIZE, limits.output_bytes))
    throw SystemError(msg::ulimit_too_low("-f"));
  if (crash.line && crash.kind != CrashKind::out_of_memory) return;
  // These runtimes reserve far more addresses than they use.
  const bool reserves = language.family != Family::c && language.family != Family::python &&
                        language.family != Family::rust;
  const std::int64_t needed = 2 * 1024 * limits.memory_kb + (reserves ? std::int64_t{4} << 30 : 0);
  if (is_limited_below(RLIMIT_AS, needed)) throw SystemError(msg::ulimit_too_low("-v"));
  if (is_limited_below(RLIMIT_DATA, needed)) throw SystemError(msg::ulimit_too_low("-d"));
}

std::string first_words(const std::string& text) {
  return shortened(printable(replace_all(trim(text).substr(0, 2000), "\n", " ")), 300);
}

Text missing_library(const std::string& text) {
  for (const std::string& line : split(text, '\n')) {
    if (contains(line, "fatal error: boost/")) return msg::needs_package("Boost", "libboost-dev");
    if (contains(line, "fatal error: gmp")) return msg::needs_package("GMP", "libgmp-dev");
    if (contains(line, "fatal error: atcoder/")) return msg::needs_headers("AtCoder Library");
    for (const std::string module : {"numpy", "scipy", "sympy", "sortedcontainers"}) {
      if (contains(line, "No module named '" + module + "'"))
        return msg::needs_package(module, "python3-" + module);
    }
  }
  return {};
}

}  // namespace puri
