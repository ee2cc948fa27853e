// What a program, or a pack's validator, sends back from a run.

#include <algorithm>

#include "base/unicode.hpp"
#include "fuzz/fuzz.hpp"
#include "inputs/validator/bytes.hpp"
#include "languages/c/support.hpp"
#include "languages/java/support.hpp"
#include "languages/python/support.hpp"
#include "program/crash.hpp"
#include "program/profile.hpp"

namespace puri::fuzz {
namespace {

void check_crash(const Crash& crash) {
  require(crash.line != 0, "a crash's line counts from 1");
  require(!contains(crash.name + detail_beyond_name(crash), "\n"), "a crash is told in one line");
}

void check_profile(const Profile& profile) {
  require(std::ranges::count(profile, 0, &Sample::line) == 0, "a sample is on a line");
}

void read_transcript(std::string_view bytes) {
  if (const auto transcript = unpacked<inputs::Transcript>(bytes))
    require(packed(*transcript).size() == bytes.size(), "a transcript has all that was sent");
}

}  // namespace

// What addr2line says may follow, after an `@`.
void read_run(std::string_view bytes) {
  static const std::vector<Language> languages = load_languages({});
  const std::string text(bytes);
  Outcome outcome;
  outcome.exit_code = 1;
  outcome.errors = text;
  for (const char* name : {"cpp", "python", "java", "kotlin", "node", "go", "rust"})
    check_crash(read_crash(*language_named(languages, name), outcome));
  check_crash(read_sanitizer(*language_named(languages, "cpp"), text));
  outcome.data = text;
  for (const Crash& event : java::read_checks(outcome, never).faults) check_crash(event);
  check_profile(python::read_profile(text, "main.py"));
  check_profile(java::read_profile(text, "Main.java"));
  const std::size_t end = std::min(text.find('@'), text.size());
  check_profile(c_language::read_profile(text.substr(0, end), text.substr(end), "main.cpp"));
  read_transcript(bytes);
}

}  // namespace puri::fuzz
