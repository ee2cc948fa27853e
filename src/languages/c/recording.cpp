#include "languages/c/support.hpp"
#include "languages/common/helpers.hpp"
#include "program/build.hpp"
#include "trace/recorder.hpp"

namespace puri::c_language {
namespace {

// One object file, which every traced C or C++ program is linked with.
std::optional<CacheEntry> build_runtime(const Toolbox& toolbox, const Language& language,
                                        const Stop& stop) {
  if (language.compile.empty()) return std::nullopt;
  SourceFile runtime{"steps.c", language, language_file("c/recorder/steps.c")};
  runtime.headers = helpers_in("c/recorder");
  runtime.language.source = runtime.path;
  runtime.language.precompile.clear();
  Words& command = runtime.language.compile;
  command = {language.compile.front(), "-O2", "-r", "-nostdlib", "-o", "recorder.o"};
  // g++ would take each of them for C++.
  for (const auto& [name, code] : runtime.headers) {
    if (name.ends_with(".c")) command.insert(command.end(), {"-x", "c", name});
  }
  const Program built = build(toolbox, runtime, Variant::usual, {.stop = stop});
  return built.error ? std::nullopt : std::optional(built.entry);
}

}  // namespace

std::optional<trace::Recorder> recorder(const trace::RecorderRequest& request) {
  Language language = request.source.language;
  const auto runtime = build_runtime(request.toolbox, language, request.context.stop);
  if (!runtime) return std::nullopt;
  // First, so that a write past the end of the program's arrays does not reach its memory.
  language.compile.insert(language.compile.begin() + 1, runtime->folder / "recorder.o");
  language.compile.insert(language.compile.end(), {"-Og", "-w"});
  language.readable.push_back(runtime->folder);
  const auto built = build_instrumented(request, language, instrument);
  if (!built) return std::nullopt;
  return trace::Recorder{
      .inspector = {built->program.launch(request.limits), {built->program.entry}},
      .notes = built->notes,
      .zeroing = "PURI_TRACE_ZEROS=1"};
}

}  // namespace puri::c_language
