#include <cstdlib>

#include "languages/common/stacks.hpp"
#include "languages/java/helpers.hpp"
#include "languages/java/support.hpp"
#include "languages/java/texts.hpp"
#include "program/build.hpp"
#include "program/crash_text.hpp"

namespace puri::java {
namespace {

std::optional<CacheEntry> build_inspectors(const InspectorRequest& request) {
  return build_helpers(request.toolbox, request.program.source.language, "java/inspectors",
                       request.context.stop);
}

Activity activity_of(const std::string& method) {
  if (method.starts_with("java.util.Scanner.")) return Activity::reading;
  const bool writes = method.starts_with("java.io.PrintStream.") ||
                      method.starts_with("java.io.PrintWriter.") ||
                      method == "java.io.BufferedWriter.flush";
  return writes ? Activity::writing : Activity::computing;
}

}  // namespace

Inspected read_checks(const Outcome& outcome, const Stop& /*stop*/) {
  Inspected inspected;
  for (const std::string& event : split(outcome.data, '\n')) {
    const std::string words = following(event, " ");
    inspected.faults.push_back(crash_of({}, up_to(words, " "), following(words, " "),
                                        std::strtoul(event.c_str(), nullptr, 10)));
  }
  return inspected;
}

Profile read_profile(const std::string& data, const std::string& source) {
  std::vector<Stack> stacks(1);
  for (const std::string& line : split(data, '\n')) {
    if (line.empty()) {
      stacks.emplace_back();
      continue;
    }
    stacks.back().push_back(
        {line.substr(0, line.find(' ')), number_after(line, " " + source + ":")});
  }
  return profile_of(stacks, activity_of);
}

std::optional<Inspector> with_checks(const InspectorRequest& request) {
  const auto tools = build_inspectors(request);
  if (!tools) return std::nullopt;
  SourceFile source = request.program.source;
  Language& language = source.language;
  language.compile = {language.run.front(), "-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1",
                      "-XX:-UsePerfData",   "-Xss64m",          "-cp",
                      tools->folder,        "puri.Rewriter",    "{source}"};
  language.readable.push_back(tools->folder);
  const Program checked = build(request.toolbox, source, Variant::usual, request.context);
  if (checked.error) return std::nullopt;
  Inspector inspector = with_helpers(checked, *tools, request.limits);
  inspector.read = read_checks;
  return inspector;
}

std::optional<Inspector> with_sampler(const InspectorRequest& request) {
  const auto tools = build_inspectors(request);
  if (!tools) return std::nullopt;
  Inspector inspector = with_helpers(request.program, *tools, request.limits);
  Words& command = inspector.launch.command;
  command.insert(command.end() - 1, "puri.Sampler");
  // A stack is read only at a safepoint, and a compiled `for` loop would have none.
  command.insert(command.begin() + 1,
                 {"-XX:+UseCountedLoopSafepoints", "-XX:LoopStripMiningIter=1000"});
  inspector.read = [source = request.program.source.language.source](const Outcome& outcome,
                                                                     const Stop& /*stop*/) {
    return Inspected{.profile = read_profile(outcome.data, source)};
  };
  return inspector;
}

Text advise_on_speed(Activity activity) {
  return activity == Activity::reading ? msg::read_quickly_in_java() : msg::write_quickly_in_java();
}

}  // namespace puri::java
