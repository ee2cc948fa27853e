#include "program/program.hpp"

#include <algorithm>
#include <cctype>

#include "base/strings.hpp"
#include "program/compiler.hpp"
#include "program/language_support.hpp"

namespace puri {

std::string in_users_terms(const std::string& text, const Program& program) {
  const std::string& copy = program.source.language.source;
  const std::string own = readable_name(program.source.path.filename());
  const std::string whole_path = program.entry.folder / copy;
  std::string result;
  for (std::string_view rest = text; !rest.empty();) {
    const auto is_at = [&](const std::string& name) {
      return rest.starts_with(name) ? name.size() : 0;
    };
    std::size_t length = whole_path == copy ? 0 : is_at(whole_path);
    // The bare name only where it gives a place, and never within the user's own code.
    const bool starts_word = result.empty() || contains(" \t\n\"'`(/", {&result.back(), 1});
    if (length == 0 && starts_word && is_at(copy) > 0) {
      const std::string_view next = rest.substr(copy.size());
      const std::string_view marker = program.source.language.support->running.line_marker;
      const bool has_line = next.size() > 1 && next[0] == ':' &&
                            std::isdigit(static_cast<unsigned char>(next[1])) != 0;
      const bool starts_line = result.empty() || result.back() == '\n';
      if (has_line || (marker != ":" && next.starts_with(marker)) || next.starts_with(":(") ||
          (starts_line && next.starts_with(':')))
        length = copy.size();
    }
    result += length > 0 ? std::string_view(own) : rest.substr(0, 1);
    rest.remove_prefix(std::max<std::size_t>(length, 1));
  }
  return result;
}

ScratchFiles Program::scratch_for(std::string_view input) const {
  return source.habits.reads_relative_stdin ? ScratchFiles{{"dev/stdin", input}} : ScratchFiles();
}

void use_files(const CaseFiles& files, std::string_view input, Launch& launch,
               ScratchFiles& scratch) {
  if (!files.input.empty()) scratch[files.input] = input;
  launch.output_file = files.output;
  launch.prefers_output_file = files.output_is_required;
}

Launch Program::launch(const Limits& base) const {
  // A collector keeps new objects apart, and the program should have all its memory besides.
  constexpr int young_mb = 48;
  const Language& language = source.language;
  const Limits limits = language.allowance(base);
  Launch launch = launch_of(language, language.run,
                            {{"{build}", entry.folder},
                             {"{class}", source.main_class},
                             {"{memory}", std::to_string(limits.memory_mb)},
                             {"{heap}", std::to_string(limits.memory_mb + young_mb)}});
  launch.readable.push_back(entry.folder);
  const std::int64_t memory_kb = std::int64_t{limits.memory_mb} * 1024;
  launch.limits = {.cpu_ms = limits.time_ms,
                   .wall_ms = limits.time_ms + 1000,
                   .memory_kb = memory_kb + static_cast<std::int64_t>(language.runtime_mb * 1024),
                   .stack_kb = std::max(memory_kb, language.support->running.least_stack_kb)};
  if (is_sanitized(variant)) {
    // From gcc 13 on, the last is on by default, and makes deep recursion take seconds.
    launch.environment.emplace_back(
        "ASAN_OPTIONS=detect_leaks=0:handle_abort=1:handle_sigill=1:"
        "detect_stack_use_after_return=0");
    // Room for the sanitizer's own memory, and a stack that overflows well within it.
    launch.limits.stack_kb /= 2;
    launch.limits.memory_kb = 2 * memory_kb + (256 << 10);
  }
  return launch;
}

}  // namespace puri
