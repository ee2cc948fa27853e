#include "pack/programs.hpp"

#include <algorithm>

#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "pack/texts.hpp"
#include "program/blame.hpp"
#include "system/parallel.hpp"

namespace puri {
namespace {

Reply<Program> build_part(const Toolbox& toolbox, const ProblemFiles& files, const fs::path& file,
                          Variant variant, const RunContext& context) {
  const std::string tag = language_tag(files, file);
  const Language* language = tag.empty() ? language_of_file(toolbox.languages(), file)
                                         : language_named(toolbox.languages(), tag);
  if (language == nullptr) return broken({flaw_in(files, file, msg::unknown_language())});
  // A learner has no use for the names of a problem's files.
  RunContext quiet = context;
  quiet.progress = [&](const Progress& /*step*/) { context.progress({Phase::preparing_tests}); };
  try {
    SourceFile source = read_source(file, *language);
    // Headers may include each other, so one that is named brings them all.
    const auto is_named = [&](const auto& header) { return contains(source.code, header.first); };
    if (std::ranges::any_of(files.headers, is_named)) {
      for (const auto& [name, path] : files.headers)
        source.headers[name] = read_file(path, largest_header);
    }
    Program built = build(toolbox, source, variant, quiet);
    if (!built.error) return built;
    if (contains(*built.error, "testlib.h: No such file"))
      return broken({flaw_in(files, file, msg::no_testlib())});
    const Text library = missing_library(*built.error);
    return broken({flaw_in(files, file,
                           library.empty() ? msg::does_not_compile(gist(*built.error)) : library)});
  } catch (const Error& error) {
    return broken({flaw_in(files, file, error.text)});
  }
}

}  // namespace

const Reply<Program>& PackPrograms::program(const fs::path& file, Variant variant,
                                            const RunContext& context) const {
  return built_.get(
      {file, variant}, [&] { return build_part(toolbox_, files, file, variant, context); },
      context.stop);
}

void PackPrograms::prepare(std::vector<fs::path> sources, const RunContext& context) const {
  std::erase_if(sources, [&](const fs::path& file) {
    return file.empty() || built_.started({file, Variant::usual});
  });
  find_first(0, sources.size(), context.jobs, context.stop,
             [&](std::size_t i, const Stop& /*stop*/) {
               program(sources[i], Variant::usual, context);
               return false;
             });
}

Reply<Execution> PackPrograms::run(const Call& call, const RunContext& context) const {
  const Reply<Program>& built = program(call.file, call.variant, context);
  if (!built.ok()) return built;
  // Generous, since it is the learner's program that is being timed.
  Launch launch = built.value.launch(
      {std::max(10'000, 3 * files.limits.time_ms), std::max(2048, files.limits.memory_mb)});
  launch.command.insert(launch.command.end(), call.arguments.begin(), call.arguments.end());
  launch.limits.output_bytes = largest_case;
  ScratchFiles scratch = built.value.scratch_for(call.input);
  scratch.insert(call.scratch.begin(), call.scratch.end());
  Outcome outcome = toolbox_.run(launch, call.input, context.stop, scratch);
  cpu_ms_ += outcome.cpu_ms;
  Crash crash = read_crash(built.value.source.language, outcome);
  return Execution{std::move(outcome), std::move(crash)};
}

std::string gist(std::string_view text) {
  const Words lines = split(trim(text), '\n');
  const auto error =
      std::ranges::find_if(lines, [](const std::string& line) { return contains(line, "rror"); });
  return lines.empty() ? ""
                       : printable(shortened(error != lines.end() ? *error : lines.front(), 200));
}

Text how_it_failed(const Execution& execution) {
  if (execution.exceeded != Exceeded::nothing) return msg::passed_a_limit();
  if (Text library = missing_library(execution.errors); !library.empty()) return library;
  const Crash& crash = execution.crash;
  const std::string name =
      printable(crash.kind == CrashKind::exit_status ? crash.detail : crash.name);
  const std::string words = gist(execution.errors);
  return contains(words, name) ? words : join({name, words}, ", ");
}

Response failure_of(const ProblemFiles& files, const fs::path& file, const Execution& execution) {
  return broken({flaw_in(files, file, msg::it_failed(how_it_failed(execution)))});
}

}  // namespace puri
