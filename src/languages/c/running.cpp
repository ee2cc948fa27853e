#include <algorithm>
#include <map>
#include <set>

#include "diagnose/texts.hpp"
#include "languages/c/support.hpp"
#include "languages/c/texts.hpp"
#include "languages/common/helpers.hpp"
#include "languages/common/stacks.hpp"
#include "program/build.hpp"
#include "program/compiler.hpp"
#include "program/crash_text.hpp"

namespace puri::c_language {
namespace {

constexpr Term<CrashKind> crash_kinds[] = {{CrashKind::out_of_memory, "bad_alloc"},
                                           {CrashKind::out_of_bounds, "out_of_range"}};

Activity activity_of(const std::string& function) {
  // glibc has several names for each, such as _IO_puts and __isoc99_scanf.
  const std::string name = function.substr(function.rfind('_') + 1);
  const bool is_library = function.starts_with("std::");
  if (name == "scanf" || (is_library && contains(function, "istream"))) return Activity::reading;
  const bool writes = name == "printf" || name == "puts" || name == "fflush" ||
                      (is_library && contains(function, "ostream"));
  return writes ? Activity::writing : Activity::computing;
}

// Each address is followed by a function and a place, and by more of them if it was inlined.
std::map<std::string, Stack> frames_by_address(const std::string& places,
                                               const std::string& source) {
  std::map<std::string, Stack> frames;
  const Words lines = split(places, '\n');
  std::string address;
  for (std::size_t i = 0; i + 1 < lines.size(); ++i) {
    if (lines[i].starts_with("0x")) {
      address = lines[i].substr(2);
    } else {
      frames[address].push_back({lines[i], number_after(lines[i + 1], "/" + source + ":")});
      ++i;
    }
  }
  return frames;
}

std::string places_of(const Toolbox& toolbox, const Language& language, const fs::path& folder,
                      const std::string& samples, const Stop& stop) {
  const Words words = words_of(samples);
  std::string addresses;
  for (const std::string& address : std::set(words.begin(), words.end()))
    addresses += address + "\n";
  Launch launch =
      launch_of(language, {"addr2line", "-a", "-f", "-i", "-C", "-e", folder / "main"}, {});
  launch.readable.push_back(folder);
  return toolbox.run(launch, addresses, stop).output;
}

}  // namespace

Profile read_profile(const std::string& data, const std::string& places,
                     const std::string& source) {
  std::map<std::string, Stack> frames = frames_by_address(places, source);
  std::vector<Stack> stacks;
  for (const std::string& line : split(data, '\n')) {
    Stack& stack = stacks.emplace_back();
    for (const std::string& address : words_of(line))
      std::ranges::copy(frames[address], std::back_inserter(stack));
  }
  return profile_of(stacks, activity_of);
}

Crash read_crash(const std::string& errors, const std::string& source) {
  if (const std::string type = up_to(following(errors, "throwing an instance of '"), "'");
      !type.empty()) {
    return crash_of(crash_kinds, type.starts_with("std::") ? type.substr(5) : type,
                    following(errors, "what():"));
  }
  if (!contains(errors, "Assertion `")) return {};
  return crash_of(crash_kinds, "AssertionFailed", "Assertion " + following(errors, "Assertion "),
                  number_after(errors, source + ":"));
}

// std::stoi and its kin throw what at() does.
Text explain_overflow(const Execution& run) {
  const bool overflows = run.crash.name == "out_of_range" && run.crash.detail.starts_with("sto");
  return overflows ? msg::some_overflow() : Text();
}

std::optional<Inspector> with_checks(const InspectorRequest& request) {
  SourceFile source = request.program.source;
  if (source.language.sanitize.empty()) return std::nullopt;
  const std::string reading = "puri_reading.c";
  source.headers[reading] = language_file("c/inspectors/" + reading);
  source.language.sanitize.push_back(reading);
  return with_sanitizers(request, source);
}

std::optional<Inspector> with_small_stack(const InspectorRequest& request) {
  Launch launch = request.program.launch(request.limits);
  launch.limits.stack_kb /= 4;
  return Inspector{launch};
}

std::optional<Inspector> with_sampler(const InspectorRequest& request) {
  SourceFile source = request.program.source;
  Language& language = source.language;
  if (language.compile.empty() || !find_tool("addr2line", language)) return std::nullopt;
  const std::string sampler = "puri_sampler.c";
  source.headers[sampler] = language_file("c/inspectors/" + sampler);
  std::erase(language.compile, "-s");
  // With only -g1, a loop that is optimised to one jump has the line of whatever stands before it.
  language.compile.insert(language.compile.end(), {"-g", "-no-pie", sampler});
  language.precompile.clear();  // that header has no line numbers
  const Program sampled = build(request.toolbox, source, Variant::usual, request.context);
  if (sampled.error) return std::nullopt;
  const auto read = [&toolbox = request.toolbox, language, folder = sampled.entry.folder](
                        const Outcome& outcome, const Stop& stop) {
    const std::string places = places_of(toolbox, language, folder, outcome.data, stop);
    return Inspected{.profile = read_profile(outcome.data, places, language.source)};
  };
  return Inspector{sampled.launch(request.limits), {sampled.entry}, read};
}

Text advise_on_speed(Activity activity) {
  return activity == Activity::reading ? msg::read_quickly_in_c() : msg::write_quickly_in_c();
}

}  // namespace puri::c_language
