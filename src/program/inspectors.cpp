#include "program/inspectors.hpp"

#include <algorithm>

#include "program/blame.hpp"
#include "program/build.hpp"
#include "program/language_support.hpp"

namespace puri {
namespace {

constexpr std::int64_t most_data_bytes = 8 << 20;

Inspected showing(const Crash& crash) {
  return crash.kind == CrashKind::none ? Inspected() : Inspected{.faults = {crash}};
}

std::optional<Inspector> with_small_stack(const InspectorRequest& request) {
  const Language& language = request.program.source.language;
  if (language.small_stack.size() != 2) {
    const MakeInspector own = language.support->inspecting.small_stack;
    return own ? own(request) : std::nullopt;
  }
  Launch launch = request.program.launch(request.limits);
  std::ranges::replace(launch.command, language.small_stack[0], language.small_stack[1]);
  return Inspector{launch};
}

}  // namespace

std::optional<Inspector> with_sanitizers(const InspectorRequest& request,
                                         const SourceFile& source) {
  if (source.language.sanitize.empty()) return std::nullopt;
  const Program program = build(request.toolbox, source, Variant::sanitized, request.context);
  if (program.error) throw ChecksRefused{first_words(*program.error)};
  Launch launch = program.launch(request.limits);
  // A fault within the library's headers has the user's line only in its stack.
  launch.environment.emplace_back("UBSAN_OPTIONS=print_stacktrace=1:halt_on_error=1");
  const auto read = [language = source.language](const Outcome& outcome, const Stop& /*stop*/) {
    return showing(read_sanitizer(language, outcome.errors));
  };
  return Inspector{launch, {program.entry}, read};
}

std::optional<Inspector> inspector_for(Inspection inspection, const InspectorRequest& request) {
  const SourceFile& source = request.program.source;
  const LanguageSupport::Inspecting& own = source.language.support->inspecting;
  std::optional<Inspector> inspector;
  if (inspection == Inspection::small_stack) {
    inspector = with_small_stack(request);
  } else if (inspection == Inspection::checks) {
    inspector = own.checks ? own.checks(request) : with_sanitizers(request, source);
  } else if (own.profile) {
    inspector = own.profile(request);
  }
  if (!inspector) return std::nullopt;
  if (inspector->read) {
    inspector->launch.limits.data_bytes = most_data_bytes;
  } else {
    inspector->read = [language = source.language](const Outcome& outcome, const Stop& /*stop*/) {
      return showing(read_crash(language, outcome));
    };
  }
  return inspector;
}

}  // namespace puri
