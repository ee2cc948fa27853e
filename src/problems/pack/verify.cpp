#include "problems/pack/verify.hpp"

#include "problems/pack/checker.hpp"
#include "problems/pack/no_answer.hpp"
#include "problems/pack/texts.hpp"
#include "program/sandbox_runner.hpp"

namespace puri {
namespace {

// Each further one has to be built first.
constexpr std::size_t most_references_asked = 3;

bool agrees_with(const PackPrograms& programs, const Case& test, const std::string& output,
                 const RunContext& context) {
  return lacks_checker(programs.files) || answers_agree(programs, test, output, context);
}

// Many references were written for C++17. From C++20 on, `cin >> array` stops short of the array's
// end, which changes their answers where no sanitizer sees anything.
Reply<Execution> run_sanitized(const PackPrograms& programs, const fs::path& file,
                               std::string_view input, const RunContext& context) {
  Reply<Execution> run =
      programs.run({.file = file, .input = input, .variant = Variant::sanitized_legacy}, context);
  if (run.ok()) return run;
  return programs.run({.file = file, .input = input, .variant = Variant::sanitized}, context);
}

Response doubt(Status status, const fs::path& file, const Text& why) {
  return {.status = status,
          .reason = why,
          .caveats = {{.part = "doubt " + file.string(),
                       .text = msg::doubtful_answer(shown(file.filename()), why),
                       .id = ids::doubtful_reference,
                       .cases = 1}}};
}

// An overflow that also happens on the way to a stored answer, as in a hash, does no harm.
bool is_harmful_overflow(const PackPrograms& programs, const fs::path& file, const Crash& finding,
                         const RunContext& context) {
  if (finding.kind != CrashKind::integer_overflow) return false;
  const Language& language = programs.program(file, context).value.source.language;
  return std::ranges::none_of(small_answered_cases(programs.files), [&](const auto& answered) {
    const Reply<Execution> run = run_sanitized(programs, file, answered.second.input, context);
    return run.ok() && read_sanitizer(language, run.value.errors).line == finding.line;
  });
}

// In Java an overflow is no error, so only a checked copy shows it. One that also happens on the
// way to a stored answer is meant.
Response check_for_wrapping(const PackPrograms& programs, const fs::path& file, const Case& test,
                            const RunContext& context) {
  const SandboxRunner runner(programs.toolbox, programs.program(file, context).value,
                             programs.files.limits);
  const auto faults_on = [&](const Case& one) {
    const RunRequest request{.input = one.input, .output_bytes = largest_case};
    return runner.inspect(Inspection::checks, request, context).value_or(Inspected()).faults;
  };
  std::vector<Crash> wraps = faults_on(test);
  std::erase_if(wraps, [](const Crash& fault) { return fault.name != wrapped_around; });
  for (const auto& [source, answered] : small_answered_cases(programs.files)) {
    if (wraps.empty()) break;
    for (const Crash& meant : faults_on(answered))
      std::erase_if(wraps, [&](const Crash& wrap) { return wrap.line == meant.line; });
  }
  if (wraps.empty()) return {};
  return doubt(Status::rejected, file, msg::overflows_at(wraps.front().line.value_or(0)));
}

// A pack's authors have run the reference on its own cases, so fewer findings count there.
enum class Counted { any_finding, harmful_overflow };

// The first of the agreeing references is the one that gave the answer.
Response check_under_sanitizers(const PackPrograms& programs, const std::vector<fs::path>& agreeing,
                                const Case& test, Counted counted, const RunContext& context) {
  if (agreeing.empty() || programs.files.has_proven_references) return {};
  const fs::path& file = agreeing.front();
  const Language& language = programs.program(file, context).value.source.language;
  if (language.sanitize.empty())
    return agreeing.size() == 1 && language.support->inspecting.checks != nullptr
               ? check_for_wrapping(programs, file, test, context)
               : Response();

  const Reply<Execution> checked = run_sanitized(programs, file, test.input, context);
  if (!checked.ok()) return {};
  if (checked.value.clean() && !agrees_with(programs, test, checked.value.output, context))
    return doubt(Status::broken, file, msg::differs_when_checked());
  // Frames are larger in this build, and an independent answer outweighs a finding.
  const Crash finding = read_sanitizer(language, checked.value.errors);
  if (finding.kind == CrashKind::none || finding.kind == CrashKind::too_deep || agreeing.size() > 1)
    return {};
  if (counted == Counted::harmful_overflow &&
      !is_harmful_overflow(programs, file, finding, context))
    return {};
  return doubt(Status::rejected, file,
               finding.line ? msg::sanitizer_objects_at(*finding.line) : msg::sanitizer_objects());
}

// The first few references that give an answer. Broken if one gives another than the case's.
Reply<std::vector<fs::path>> agreeing_references(const PackPrograms& programs,
                                                 const References& references, const Case& test,
                                                 const RunContext& context) {
  std::vector<fs::path> agreeing;
  for (const fs::path& file : programs.files.references) {
    if (agreeing.size() == most_references_asked) break;
    const Reply<std::string> answer = references.answer_of(file, test.input, "", context);
    if (!answer.ok()) continue;
    if (!agreeing.empty() && !agrees_with(programs, test, answer.value, context))
      return doubt(Status::broken, agreeing.front(), msg::differs_from(shown(file.filename())));
    agreeing.push_back(file);
  }
  return agreeing;
}

}  // namespace

Response verify_own_case(const PackPrograms& programs, const References& references,
                         const Case& test, const RunContext& context) {
  Reply<std::vector<fs::path>> agreeing = programs.files.references;
  if (agreeing.value.size() > 1)
    agreeing = agreeing_references(programs, references, test, context);
  if (!agreeing.ok() || test.has_stored_answer) return agreeing;
  return check_under_sanitizers(programs, agreeing.value, test, Counted::harmful_overflow, context);
}

Response verify_reference(const PackPrograms& programs, const References& references,
                          const Case& test, const RunContext& context) {
  auto agreeing = agreeing_references(programs, references, test, context);
  if (!agreeing.ok()) return agreeing;
  return check_under_sanitizers(programs, agreeing.value, test, Counted::any_finding, context);
}

Response failure_on_made_case(const fs::path& file, const Execution& run) {
  if (run.clean()) return {};
  Response failure = doubt(Status::broken, file, msg::it_failed(how_it_failed(run)));
  if (run.exceeded != Exceeded::nothing) {
    failure.caveats = {{"limit " + file.string(),
                        msg::reference_passes_a_limit(shown(file.filename())),
                        ids::doubtful_reference}};
  }
  return failure;
}

Response verify_values(const PackPrograms& programs, std::string_view input,
                       std::string_view answer, const RunContext& context) {
  const std::string word = missing_value_in(programs, input, answer, context);
  if (word.empty()) return {};
  return doubt(Status::broken, programs.files.references.front(), msg::has_missing_value(word));
}

Response verify_not_empty(const PackPrograms& programs, const Case& test) {
  if (!holds_no_test(test)) return {};
  return doubt(Status::rejected, programs.files.references.front(), msg::asks_nothing());
}

bool is_some_references_answer(const PackPrograms& programs, const References& references,
                               const std::string& input, const std::string& output,
                               const RunContext& context) {
  const std::vector<fs::path>& files = programs.files.references;
  return std::ranges::any_of(
      std::span(files).first(std::min(files.size(), most_references_asked)),
      [&](const fs::path& file) {
        const Reply<std::string> answer = references.answer_of(file, input, "", context);
        return answer.ok() && agrees_with(programs, {input, answer.value}, output, context);
      });
}

Response verify_made_case(const PackPrograms& programs, const References& references,
                          const Case& test, Charge::Kind charge, const RunContext& context) {
  std::vector<fs::path> agreeing;
  for (const fs::path& file : programs.files.references) {
    if (agreeing.size() == most_references_asked) break;
    const Reply<Execution> run = references.judged_run(file, test.input, context);
    if (!run.ok()) continue;
    if (Response failure = failure_on_made_case(file, run.value); !failure.ok()) return failure;
    if (!agrees_with(programs, test, run.value.output, context)) {
      return agreeing.empty() ? doubt(Status::broken, file, msg::differs_between_runs())
                              : doubt(Status::broken, agreeing.front(),
                                      msg::differs_from(shown(file.filename())));
    }
    // Another right program may well be twice as slow, and this machine slower than the judge's.
    const Language& language = programs.program(file, context).value.source.language;
    if (charge == Charge::Kind::too_slow &&
        2 * run.value.cpu_ms > language.allowance(programs.files.limits).time_ms)
      return doubt(Status::rejected, file, msg::is_near_the_limit());
    agreeing.push_back(file);
  }
  if (agreeing.empty()) return broken();
  if (charge != Charge::Kind::too_slow && !programs.files.has_proven_references &&
      looks_like_no_answer(test))
    return doubt(Status::rejected, agreeing.front(), msg::finds_no_answer());
  return check_under_sanitizers(programs, agreeing, test, Counted::any_finding, context);
}

}  // namespace puri
