#include "languages/others/support.hpp"

#include "languages/c/support.hpp"
#include "languages/java/support.hpp"
#include "program/crash_text.hpp"

namespace puri::others {
namespace {

constexpr Term<CrashKind> crash_kinds[] = {{CrashKind::out_of_memory, "OutOfMemory"},
                                           {CrashKind::too_deep, "StackOverflow"},
                                           {CrashKind::out_of_bounds, "IndexOutOfBounds"}};

Crash read_panic(const std::string& errors, const std::string& source) {
  if (contains(errors, "stack overflow")) return crash_of(crash_kinds, "StackOverflow");
  if (contains(errors, "memory allocation of") || contains(errors, "out of memory"))
    return crash_of(crash_kinds, "OutOfMemory");
  if (!contains(errors, "panic")) return {};
  // Go has the message after "panic:", and Rust on the line after "panicked at".
  std::string detail = following(errors, "panic: ");
  if (const std::size_t at = errors.find("panicked at"); at != std::string::npos)
    detail = following(errors.substr(at), "\n");
  const bool index = contains(detail, "index out of");
  return crash_of(crash_kinds, index ? "IndexOutOfBounds" : "Panic", detail,
                  number_after(errors, source + ":"));
}

}  // namespace

constinit const LanguageSupport rust{
    .family = "rust",
    .source = "main.rs",
    .smallest_program = "fn main() {}\n",
    .reading = {.grammar = &java::grammar, .file_readers = "open read_to_string"},
    .running = {.read_crash = read_panic, .reserves_addresses = false}};

constinit const LanguageSupport go{.family = "go",
                                   .source = "main.go",
                                   .smallest_program = "package main\nfunc main() {}\n",
                                   .reading = {.grammar = &java::grammar,
                                               .file_readers = "Open ReadFile",
                                               .file_writers = "Create",
                                               .buffered_writers = "NewWriter"},
                                   .running = {.read_crash = read_panic}};

constinit const LanguageSupport kotlin{
    .family = "kotlin",
    .source = "Main.kt",
    .smallest_program = "fun main() {}\n",
    .reading = {.grammar = &java::grammar,
                .file_readers = java::file_readers,
                .file_writers = java::file_writers,
                .buffered_writers = java::buffered_writers},
    .running = {.read_crash = java::read_crash, .explain_overflow = java::explain_overflow}};

constinit const LanguageSupport unknown{
    .reading = {.grammar = &java::grammar, .file_readers = "open File"},
    .running = {.read_crash = c_language::read_crash}};

}  // namespace puri::others
