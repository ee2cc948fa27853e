#include "app/kept_results.hpp"

#include <algorithm>

#include "program/build.hpp"
#include "store/result_cache.hpp"
#include "system/packing.hpp"
#include "views/json/views.hpp"

namespace puri {

void each_field(Is<Text> auto& text, auto& visit) { visit(text.en, text.ko); }
void each_field(Is<Finding> auto& finding, auto& visit) {
  visit(finding.id.name, finding.kind, finding.level, finding.text, finding.line);
}
void each_field(Is<Suspect> auto& suspect, auto& visit) { visit(suspect.line, suspect.text); }
void each_field(Is<DiffLine> auto& line, auto& visit) { visit(line.sign, line.line, line.text); }
void each_field(Is<Fix> auto& fix, auto& visit) {
  visit(fix.lines, fix.patch, fix.readable_patch, fix.excerpt, fix.text, fix.cases_passed,
        fix.new_cases, fix.full_size, fix.mended);
}
void each_field(Is<Sequel<Repair>> auto& found, auto& visit) {
  visit(found.value.suspects, found.value.is_weak, found.value.fix, found.value.lines, found.notes,
        found.interrupted, found.cut_short);
}

namespace {

// Trouble with the machine or the problem may be over by the next run.
bool are_lasting(const Findings& findings) {
  return std::ranges::none_of(findings, [](const Finding& finding) {
    return finding.id == ids::problem_flaw || finding.id == ids::machine_trouble ||
           finding.id == ids::small_stack || finding.id == ids::missing_library ||
           finding.id == ids::missing_module;
  });
}

}  // namespace

Words conditions_of(const Problem& problem, const SourceFile& source, const JudgeOptions& options) {
  const Limits limits = source.language.allowance(problem.info().limits);
  const auto all_of = [](const Words& words) { return digest({words.begin(), words.end()}); };
  Words saved;
  for (const SavedInput& input : options.first_inputs)
    saved.insert(saved.end(), {input.text, input.answer.value_or("")});
  return {build_key(source, Variant::usual),
          problem.id,
          problem.version,
          std::to_string(options.generated_cases.value_or(0)),
          std::to_string(limits.time_ms),
          std::to_string(limits.memory_mb),
          all_of(source.language.run),
          std::to_string(source.language.runtime_mb),
          source.path.filename(),
          all_of(saved),
          options.input_file,
          std::to_string(hunt_time(options.hunt).value_or(std::chrono::seconds(-1)).count()),
          options.reveal == Reveal::verdict ? "verdict" : "all",
          has_sandbox() ? "sandbox" : ""};
}

Report kept_report(const Cache& cache, const Words& conditions, const Stop& stop,
                   const std::function<Report()>& make) {
  return report_from_bytes(cached_result(cache, conditions, stop, [&] {
    const Report report = make();
    return MadeResult{report_bytes(report), !report.cut_short && are_lasting(report.findings)};
  }));
}

Sequel<Repair> kept_repair(const Cache& cache, const Words& conditions, const Stop& stop,
                           const std::function<Sequel<Repair>()>& make) {
  std::optional<Sequel<Repair>> made;
  try {
    const std::string bytes = cached_result(cache, conditions, stop, [&] {
      made = make();
      return MadeResult{packed(*made), !made->cut_short && are_lasting(made->notes)};
    });
    if (!made) made = unpacked<Sequel<Repair>>(bytes);
  } catch (const Stopped&) {
    return {.interrupted = true};
  } catch (const SystemError&) {  // a full disk must not cost the learner the fix
  }
  return made ? std::move(*made) : make();
}

}  // namespace puri
