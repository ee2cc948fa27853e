#include <algorithm>
#include <charconv>

#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "diagnose/detectors.hpp"
#include "diagnose/texts.hpp"
#include "problems/compare.hpp"
#include "program/language_support.hpp"

namespace puri {
namespace {

std::optional<std::int64_t> number_at(std::string_view text, std::size_t offset) {
  text.remove_prefix(std::min(offset, text.size()));
  const std::string_view word = take_word(text);
  std::int64_t number = 0;
  const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), number);
  if (error != std::errc() || end != word.data() + word.size()) return std::nullopt;
  return number;
}

// The first wrong number is what an int would keep of the right one.
bool prints_wrapped_answer(const Trial& failure) {
  const auto difference = first_difference(failure.test.answer, failure.run.output, std::nullopt);
  if (failure.verdict != Verdict::WA || !difference) return false;
  const auto right = number_at(failure.test.answer, difference->in_expected);
  const auto wrong = number_at(failure.run.output, difference->in_actual);
  return right && wrong && right != wrong && static_cast<std::int32_t>(*right) == *wrong;
}

// The largest case that the program gets right, as far as is known.
std::optional<Case> control_case(const Tester& tester, std::span<const Trial> passed) {
  const auto largest = std::ranges::max_element(
      passed, {}, [](const Trial& trial) { return trial.test.input.size(); });
  if (largest != passed.end()) return largest->test;
  if (tester.problem.cases->sample_count() == 0) return std::nullopt;
  Reply<Case> sample = tester.problem.cases->at(0, tester.context);
  if (!sample.ok() || tester.run(sample.value).failed()) return std::nullopt;
  return std::move(sample.value);
}

// Where wrapping is defined, a hash or a random number relies on it. So a line is blamed only if it
// does not wrap where the program is right.
void drop_harmless_wrapping(const Tester& tester, const Trial& failure,
                            std::span<const Trial> passed, std::vector<Crash>& faults) {
  const auto wraps = [](const Crash& fault) { return fault.name == wrapped_around; };
  if (std::ranges::none_of(faults, wraps)) return;
  const auto control = control_case(tester, passed);
  const auto there = control ? tester.inspect(Inspection::checks, *control) : std::nullopt;
  std::vector<Crash> telling = faults;
  std::erase_if(telling, [&](const Crash& fault) {
    return wraps(fault) &&
           (!there || std::ranges::count(there->faults, fault.line, &Crash::line) > 0);
  });
  // A table that is filled before the input is read wraps on every case.
  if (!telling.empty() || !prints_wrapped_answer(failure)) faults = std::move(telling);
}

// Frames are larger in the checked build, so its stack overflows where the real one need not.
bool real_stack_overflows(const Tester& tester, const Trial& failure) {
  constexpr std::size_t small_input = 4 << 10;
  if (failure.verdict == Verdict::MLE) {
    const auto cramped = tester.inspect(Inspection::small_stack, failure.test);
    return !cramped || cramped->first_fault().name == "Segfault";
  }
  if (failure.verdict == Verdict::RE) return failure.run.crash.name == "Segfault";
  // An optimiser may turn endless recursion into a loop.
  return failure.is_costly() && failure.test.input.size() < small_input;
}

Crash checked_fault(const Tester& tester, const Trial& failure, std::span<const Trial> passed) {
  // What makes a program hang has happened long before the limit.
  Tester impatient = tester;
  if (failure.verdict == Verdict::TLE) impatient.most_cpu_ms = 1000;
  Inspected checked = impatient.inspect(Inspection::checks, failure.test).value_or(Inspected());
  // These checks change nothing, so other output means that this run went another way.
  if (failure.verdict == Verdict::WA && !checked.output.starts_with(failure.run.output)) {
    std::erase_if(checked.faults, [](const Crash& fault) {
      return fault.name == wrapped_around || fault.name == boxed_comparison;
    });
  }
  drop_harmless_wrapping(impatient, failure, passed, checked.faults);
  Crash fault = checked.first_fault();
  if (fault.kind == CrashKind::too_deep && !real_stack_overflows(tester, failure)) return {};
  return fault;
}

// UBSan says "signed integer overflow: A + B cannot be represented in type 'T'".
Text overflow_words(const std::string& detail) {
  const std::size_t start = detail.find(": ");
  const std::size_t end = detail.find(" cannot be represented in type '");
  if (start >= end || end == std::string::npos) return msg::some_overflow();
  return msg::integer_overflow(printable(split(detail.substr(end), '\'').at(1)),
                               printable(detail.substr(start + 2, end - start - 2)));
}

}  // namespace

Crash find_fault(const Tester& tester, const Trial& failure, std::span<const Trial> passed) {
  const Crash& crash = failure.run.crash;
  if (crash.kind == CrashKind::too_deep && crash.line) return {};
  Crash fault = checked_fault(tester, failure, passed);
  if (fault.kind != CrashKind::none ||
      (failure.verdict != Verdict::MLE && crash.name != "Segfault"))
    return fault;
  fault = tester.inspect(Inspection::small_stack, failure.test).value_or(Inspected()).first_fault();
  return fault.kind == CrashKind::too_deep ? fault : Crash();
}

std::optional<Finding> name_fault(const Crash& fault) {
  if (!fault.line || fault.detail.empty() || fault.kind == CrashKind::too_deep) return std::nullopt;
  const auto says = [&](const char* words) { return contains(fault.detail, words); };
  const auto hint = [&](const FindingId& id, const Text& text) {
    return Finding::hint(id, text, fault.line);
  };
  if (fault.name == boxed_comparison)
    return hint(ids::boxed_comparison, msg::boxed_comparison(printable(fault.detail)));
  if (fault.kind == CrashKind::integer_overflow || says("cannot be represented"))
    return hint(ids::integer_overflow, overflow_words(fault.detail));
  if (fault.kind == CrashKind::out_of_bounds) return hint(ids::out_of_bounds, msg::out_of_bounds());
  if (fault.kind == CrashKind::division_by_zero)
    return hint(ids::division_by_zero, msg::division_by_zero());
  if (says("null pointer") || says("misaligned")) return hint(ids::bad_pointer, msg::bad_pointer());
  if (says("use-after") || says("free")) return hint(ids::freed_memory, msg::freed_memory());
  if (says("shift")) return hint(ids::bad_shift, msg::bad_shift());
  if (says("without returning")) return hint(ids::no_return_value, msg::no_return_value());
  return hint(ids::undefined_behaviour, msg::undefined_behaviour(printable(fault.detail)));
}

std::optional<Finding> name_crash(const Language& language, const Execution& run,
                                  const Crash& fault) {
  const auto line = run.crash.line ? run.crash.line : fault.line;
  if (!line) return std::nullopt;
  const auto explain_overflow = language.support->running.explain_overflow;
  if (const Text overflow = explain_overflow ? explain_overflow(run) : Text(); !overflow.empty())
    return Finding::hint(ids::integer_overflow, overflow, line);
  if (run.crash.kind != CrashKind::out_of_bounds) return std::nullopt;
  return Finding::hint(ids::out_of_bounds, msg::out_of_bounds(), line);
}

std::optional<Finding> name_recursion(const Execution& run, const Crash& fault) {
  if (run.crash.kind != CrashKind::too_deep && fault.kind != CrashKind::too_deep)
    return std::nullopt;
  return Finding::mistake(ids::recursion_depth, msg::recursion_depth(),
                          run.crash.line ? run.crash.line : fault.line);
}

}  // namespace puri
