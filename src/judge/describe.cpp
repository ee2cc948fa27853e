#include "judge/describe.hpp"

#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "judge/compare.hpp"
#include "judge/texts.hpp"

namespace puri {

Crash consult_sanitizer(const Runner& runner, const SourceFile& source, Judgement& judgement) {
  Trial& counterexample = *judgement.counterexample;
  if (source.language.sanitize.empty() || counterexample.verdict == Verdict::OLE) return {};
  const Program checked = build(runner.workshop, source, {.sanitize = true});
  if (checked.error) return {};
  Runner checker(runner.workshop, runner.task, checked);
  checker.input_file = runner.input_file;
  checker.launch.environment.emplace_back(
      "ASAN_OPTIONS=detect_leaks=0:handle_abort=1:handle_sigill=1");
  // Room for the sanitizer's own memory, and a stack that overflows well within it.
  checker.launch.limits.stack_kb = runner.launch.limits.memory_kb / 2;
  checker.launch.limits.memory_kb = 2 * runner.launch.limits.memory_kb + (256 << 10);
  Crash finding = read_sanitizer(
      source.language, checker.run(counterexample.test, runner.workshop.stop).outcome.errors);
  // Frames are larger in this build, so its overflow says nothing of a program that ran to the end.
  if (finding.is_too_deep() && counterexample.verdict == Verdict::WA) return {};
  if (counterexample.verdict == Verdict::RE && counterexample.crash.line == 0) {
    counterexample.crash.line = finding.line;
    if (counterexample.crash.detail.empty()) counterexample.crash.detail = finding.detail;
  } else if (!finding.detail.empty() && finding.line > 0 && counterexample.verdict != Verdict::RE) {
    judgement.hints.push_back(msg::sanitizer_hint(finding.line, printable(finding.detail)));
  }
  return finding;
}

void describe_failure(const SourceFile& source, const Program& program, Judgement& judgement) {
  Trial& trial = *judgement.counterexample;
  trial.outcome.errors = in_users_terms(trial.outcome.errors, source, program);
  if (const Crash& crash = trial.crash; !crash.name.empty()) {
    const Text place = crash.line == 0
                           ? crash.name
                           : msg::crash_at(crash.name, source.path.filename().string(), crash.line);
    const std::string detail = crash.detail.starts_with(crash.name + ": ")
                                   ? crash.detail.substr(crash.name.size() + 2)
                                   : crash.detail;
    judgement.message = join({place, detail == crash.name ? "" : detail}, ": ");
  }
  if (trial.verdict == Verdict::WA && same_words(trial.test.answer, trial.outcome.output)) {
    judgement.hints.push_back(msg::only_whitespace());
  }
  if (trial.outcome.exceeded == Exceeded::wall) judgement.hints.push_back(msg::it_waited());
}

std::string in_users_terms(const std::string& text, const SourceFile& source,
                           const Program& program) {
  const std::string& copy = source.language.source;
  const std::string shorter = replace_all(text, (program.entry.folder / copy).string(), copy);
  return replace_all(shorter, copy, compose(source.path.filename().string()));
}

}  // namespace puri
