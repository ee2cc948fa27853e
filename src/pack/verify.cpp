#include "pack/verify.hpp"

#include "base/unicode.hpp"
#include "pack/checker.hpp"
#include "pack/texts.hpp"
#include "problem/compare.hpp"

namespace puri {
namespace {

// Each further one has to be built first.
constexpr std::size_t most_references_asked = 3;

bool agrees_with(const PackPrograms& programs, const Case& test, const std::string& output,
                 const RunContext& context) {
  return lacks_checker(programs.files) || same_words(test.answer, output) ||
         check_output(programs, test, output, context).status != Status::rejected;
}

// Many references were written for C++17. From C++20 on, `cin >> array` stops short of the array's
// end, which changes their answers where no sanitizer sees anything.
Reply<Execution> run_sanitized(const PackPrograms& programs, const fs::path& file,
                               std::string_view input, const RunContext& context) {
  Reply<Execution> run =
      programs.run({.file = file, .input = input, .variant = Variant::sanitized_cpp17}, context);
  if (run.ok()) return run;
  return programs.run({.file = file, .input = input, .variant = Variant::sanitized}, context);
}

Response doubt(Status status, const fs::path& file, const Text& why) {
  return {.status = status,
          .caveats = {{"doubt " + file.string(), msg::doubtful_answer(shown(file.filename()), why),
                       "doubtful-reference"}}};
}

}  // namespace

Response verify_reference(const PackPrograms& programs, const References& references,
                          const Case& test, const RunContext& context) {
  // The first of these is the one that gave the answer.
  std::vector<fs::path> agreeing;
  for (const fs::path& file : programs.files.references) {
    if (agreeing.size() == most_references_asked) break;
    const Reply<std::string> answer = references.answer_of(file, test.input, "", context);
    if (!answer.ok()) continue;
    if (!agreeing.empty() && !agrees_with(programs, test, answer.value, context))
      return doubt(Status::broken, agreeing.front(), msg::differs_from(shown(file.filename())));
    agreeing.push_back(file);
  }
  if (agreeing.empty()) return {};
  const fs::path& file = agreeing.front();
  const Language& language = programs.program(file, context).value.source.language;
  if (language.sanitize.empty()) return {};

  const Reply<Execution> checked = run_sanitized(programs, file, test.input, context);
  if (!checked.ok()) return {};
  if (checked.value.clean() && !agrees_with(programs, test, checked.value.output, context))
    return doubt(Status::broken, file, msg::differs_when_checked());
  // Frames are larger in this build, and an independent answer outweighs a finding.
  const Crash finding = read_sanitizer(language, checked.value.errors);
  if (finding.kind == CrashKind::none || finding.kind == CrashKind::too_deep || agreeing.size() > 1)
    return {};
  return doubt(Status::rejected, file, msg::sanitizer_objects(finding.line.value_or(0)));
}

}  // namespace puri
