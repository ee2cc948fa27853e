#include "program/sandbox_runner.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "program/blame.hpp"
#include "program/calling.hpp"
#include "program/texts.hpp"
#include "sandbox/signals.hpp"

namespace puri {
namespace {

Launch hurried(Launch launch, std::optional<std::int64_t> most_cpu_ms) {
  if (most_cpu_ms && *most_cpu_ms < launch.limits.cpu_ms) {
    launch.limits.cpu_ms = *most_cpu_ms;
    launch.limits.wall_ms = *most_cpu_ms + 1000;
  }
  return launch;
}

}  // namespace

SandboxRunner::SandboxRunner(const Toolbox& toolbox, Program program, const Limits& limits)
    : toolbox_(toolbox),
      program_(std::move(program)),
      limits_(limits),
      launch_(program_.launch(limits)) {}

Outcome SandboxRunner::start(Launch launch, const RunRequest& request, const Stop& stop) const {
  launch.limits.output_bytes = request.output_bytes;
  ScratchFiles files = program_.scratch_for(request.input);
  use_files(request.files, request.input, launch, files);
  Outcome outcome =
      toolbox_.run(launch, request.input, stop, files,
                   request.pace == Pace::alone ? Gate::Company::alone : Gate::Company::together);
  take_result(program_.source, outcome);
  return outcome;
}

Execution SandboxRunner::execution_of(Outcome outcome) const {
  Crash crash = read_crash(program_.source.language, outcome);
  outcome.errors = in_users_terms(outcome.errors, program_);
  return {std::move(outcome), std::move(crash)};
}

// A crash with no line of the source may be that of the runtime itself, before the program began.
void SandboxRunner::require_working_runtime(const Stop& stop) const {
  const Language& language = program_.source.language;
  const auto smallest = smallest_program(language);
  if (!smallest) return;
  const auto try_it = [&] {
    const Program program = build(toolbox_, *smallest, Variant::usual, {.stop = stop});
    return program.error ? Outcome() : toolbox_.run(program.launch(limits_), "", stop);
  };
  const Outcome& outcome = smallest_run_.get(try_it, stop);
  if (outcome.exit_code != 0 || (outcome.signal != 0 && outcome.exceeded == Exceeded::nothing)) {
    throw SystemError(
        msg::toolchain_broken(language.label, first_words(outcome.errors + outcome.output)));
  }
}

Execution SandboxRunner::run_fresh(const Launch& launch, const RunRequest& request,
                                   const Stop& stop) const {
  constexpr std::int64_t heavy_kb = 32 << 10;
  Outcome outcome = start(launch, request, stop);
  if (was_killed(outcome)) outcome = start(launch, request, stop);
  Execution execution = execution_of(std::move(outcome));
  if (execution.clean()) return execution;

  ProcessLimits limits = launch.limits;
  limits.output_bytes = request.output_bytes;
  require_room(program_.source.language, limits, execution, execution.crash);
  if (was_killed(execution) && execution.memory_kb > heavy_kb)
    throw SystemError(msg::killed_from_outside());
  const bool has_runtime = !program_.source.language.run.front().starts_with("{build}");
  if (has_runtime && execution.exceeded == Exceeded::nothing && !execution.crash.line)
    require_working_runtime(stop);
  return execution;
}

Execution SandboxRunner::run(const RunRequest& request, const Stop& stop) const {
  const Launch launch = hurried(launch_, request.most_cpu_ms);
  constexpr int most_wasted_runs = 3;
  if (request.pace != Pace::quick || wasted_runs_ >= most_wasted_runs)
    return run_fresh(launch, request, stop);
  const auto& shortcut =
      shortcut_.get([&] { return shortcut_for(toolbox_, program_, limits_, stop); }, stop);
  if (!shortcut) return run_fresh(launch, request, stop);

  // A shortcut changes what a run costs, so only light runs may keep its result. A higher bar saves
  // more fresh runs, and wastes more time on those that are repeated all the same.
  constexpr std::int64_t light_part = 4;
  constexpr std::int64_t most_light_ms = 500;
  Launch modest = shortcut->launch;
  modest.limits.cpu_ms = std::min<std::int64_t>(launch.limits.cpu_ms / light_part, most_light_ms);
  modest.limits.wall_ms = launch.limits.wall_ms / light_part;
  Outcome outcome = start(modest, request, stop);
  const Cause cause = cause_of(outcome.signal);
  const bool is_light = cause != Cause::killed && cause != Cause::forbidden_call &&
                        outcome.cpu_ms <= modest.limits.cpu_ms &&
                        outcome.memory_kb <= launch.limits.memory_kb / 2;
  const bool ran_out = outcome.exceeded == Exceeded::cpu || outcome.exceeded == Exceeded::wall;
  Execution execution =
      is_light ? execution_of(std::move(outcome)) : run_fresh(launch, request, stop);
  wasted_runs_ = is_light ? 0 : wasted_runs_ + 1;
  execution.by_shortcut = is_light;
  execution.shortcut_stalled = ran_out && 5 * execution.cpu_ms < modest.limits.cpu_ms;
  return execution;
}

Findings SandboxRunner::troubles() const {
  if (!trouble_.is_made()) return {};
  return {Finding::note(ids::machine_trouble, trouble_.get([] { return Text(); }))};
}

std::optional<Inspected> SandboxRunner::inspect(Inspection inspection, const RunRequest& request,
                                                const RunContext& context) const {
  const auto make = [&]() -> std::optional<Inspector> {
    try {
      return inspector_for(inspection, {toolbox_, program_, limits_, context});
    } catch (const ChecksRefused& refused) {
      trouble_.get([&] { return msg::checks_refused(refused.reason); });
      return std::nullopt;
    }
  };
  const auto& inspector = inspectors_.get(inspection, make, context.stop);
  if (!inspector) return std::nullopt;
  Outcome outcome = start(hurried(inspector->launch, request.most_cpu_ms), request, context.stop);
  Inspected inspected = inspector->read(outcome, context.stop);
  inspected.output = std::move(outcome.output);
  return inspected;
}

}  // namespace puri
