#include "program/sandbox_runner.hpp"

#include <algorithm>

namespace puri {

SandboxRunner::SandboxRunner(const Toolbox& toolbox, Program program, const Limits& limits)
    : toolbox_(toolbox),
      program_(std::move(program)),
      limits_(limits),
      launch_(program_.launch(limits)),
      shortcut_(program_.quick_launch(limits)) {}

Outcome SandboxRunner::start(Launch launch, const RunRequest& request, const Stop& stop) const {
  launch.limits.output_bytes = request.output_bytes;
  ScratchFiles files;
  if (!request.input_file.empty()) files[request.input_file] = request.input;
  return toolbox_.run(launch, request.input, stop, files,
                      request.pace == Pace::alone ? Gate::Company::alone : Gate::Company::together);
}

// A shortcut changes what a run costs, so only light runs may keep its result.
std::optional<Outcome> SandboxRunner::take_shortcut(const ProcessLimits& limits,
                                                    const RunRequest& request,
                                                    const Stop& stop) const {
  if (request.pace != Pace::quick || !shortcut_) return std::nullopt;
  Launch modest = *shortcut_;
  modest.limits.cpu_ms = std::min<std::int64_t>(limits.cpu_ms / 4, 500);
  modest.limits.wall_ms = limits.wall_ms / 4;
  Outcome outcome = start(modest, request, stop);
  const bool is_light = outcome.signal == 0 && outcome.cpu_ms <= modest.limits.cpu_ms &&
                        outcome.memory_kb <= limits.memory_kb / 2;
  return is_light ? std::optional(std::move(outcome)) : std::nullopt;
}

Execution SandboxRunner::execution_of(Outcome outcome, bool by_shortcut) const {
  Crash crash = read_crash(program_.source.language, outcome);
  outcome.errors = in_users_terms(outcome.errors, program_);
  return {std::move(outcome), std::move(crash), by_shortcut};
}

Execution SandboxRunner::run(const RunRequest& request, const Stop& stop) const {
  Launch launch = launch_;
  if (request.most_cpu_ms) {
    launch.limits.cpu_ms = std::min(launch.limits.cpu_ms, *request.most_cpu_ms);
    launch.limits.wall_ms = launch.limits.cpu_ms + 1000;
  }
  if (auto outcome = take_shortcut(launch.limits, request, stop))
    return execution_of(std::move(*outcome), true);
  return execution_of(start(std::move(launch), request, stop), false);
}

std::optional<Crash> SandboxRunner::sanitize(const RunRequest& request,
                                             const RunContext& context) const {
  if (program_.source.language.sanitize.empty()) return std::nullopt;
  const Program checked = build(toolbox_, program_.source, Variant::sanitized, context);
  if (checked.error) return Crash();
  Launch launch = checked.launch(limits_);
  launch.environment.emplace_back("ASAN_OPTIONS=detect_leaks=0:handle_abort=1:handle_sigill=1");
  // Room for the sanitizer's own memory, and a stack that overflows well within it.
  launch.limits.stack_kb = launch.limits.memory_kb / 2;
  launch.limits.memory_kb = 2 * launch.limits.memory_kb + (256 << 10);
  return read_sanitizer(program_.source.language, start(launch, request, context.stop).errors);
}

std::optional<Crash> SandboxRunner::inspect(Inspection inspection, const RunRequest& request,
                                            const RunContext& context) const {
  if (inspection == Inspection::sanitizers) return sanitize(request, context);
  const Words& swap = program_.source.language.small_stack;
  if (swap.size() != 2) return std::nullopt;
  Launch launch = launch_;
  std::ranges::replace(launch.command, swap[0], swap[1]);
  return read_crash(program_.source.language, start(launch, request, context.stop));
}

}  // namespace puri
