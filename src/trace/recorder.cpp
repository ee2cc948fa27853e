#include "trace/recorder.hpp"

#include "base/unicode.hpp"
#include "trace/marker.hpp"
#include "trace/python_plan.hpp"
#include "trace/recorder_files.hpp"
#include "trace/texts.hpp"

namespace puri::trace {
namespace {

Helpers recorder_sources(std::string_view extensions) {
  Helpers helpers;
  for (const auto& [path, content] : recorder_files()) {
    if (is_one_of(path.substr(path.rfind('.')), extensions)) helpers.emplace(path, content);
  }
  return helpers;
}

// One object file, which every traced C or C++ program is linked with.
std::optional<CacheEntry> native_runtime(const Toolbox& toolbox, const Language& language,
                                         const Stop& stop) {
  if (language.compile.empty()) return std::nullopt;
  SourceFile runtime{"steps.c", language, recorder_source("steps.c")};
  runtime.headers = recorder_sources(".c .h");
  runtime.language.source = runtime.path;
  runtime.language.precompile.clear();
  Words& command = runtime.language.compile;
  command = {language.compile.front(), "-O2", "-r", "-nostdlib", "-o", "recorder.o"};
  // g++ would take each of them for C++.
  for (const auto& [name, code] : recorder_sources(".c"))
    command.insert(command.end(), {"-x", "c", name});
  const Program built = build(toolbox, runtime, Variant::usual, {.stop = stop});
  return built.error ? std::nullopt : std::optional(built.entry);
}

Language recording_language(Language language, const CacheEntry& helpers) {
  Words& command = language.compile;
  if (language.family == Family::java) {
    command.insert(command.begin() + 1, {"-cp", helpers.folder});
  } else {
    // First, so that a write past the end of the program's arrays does not reach its memory.
    command.insert(command.begin() + 1, helpers.folder / "recorder.o");
    command.insert(command.end(), {"-Og", "-w"});
  }
  language.readable.push_back(helpers.folder);
  return language;
}

std::set<std::size_t> blamed_lines(const std::string& errors, const std::string& file) {
  std::set<std::size_t> lines;
  for (const std::string& line : split(errors, '\n')) {
    const bool blames = contains(line, "error") || contains(line, "required from here") ||
                        contains(line, "in expansion of macro");
    if (blames && line.starts_with(file + ":"))
      lines.insert(std::strtoul(line.c_str() + file.size() + 1, nullptr, 10));
  }
  return lines;
}

Findings notes_on(const Marked& marked, const SourceFile& source) {
  Findings notes;
  const auto note = [&](const auto& items, Text (*words)(const Text&)) {
    std::vector<Text> listed;
    for (const auto& item : items) listed.push_back(printable_text(item));
    if (!listed.empty()) notes.push_back(Finding::note("left-out", words(join(listed, ", "))));
  };
  note(marked.lines_left_out, msg::lines_left_out);
  note(marked.functions_left_out, msg::functions_left_out);
  Words headers;
  for (const auto& [name, content] : source.headers) {
    if (!name.starts_with("puri_")) headers.push_back(name);
  }
  note(headers, msg::headers_left_out);
  return notes;
}

// What the compiler refuses is left as it is: at first its lines, and then its functions.
std::optional<Recorder> marked_build(const Toolbox& toolbox, const SourceFile& source,
                                     const syntax::Tree& tree, const Limits& limits,
                                     const std::function<const Program&()>& plain,
                                     const RunContext& context) {
  constexpr int most_builds = 4;
  const bool is_java = source.language.family == Family::java;
  const auto helpers = is_java ? build_java_helpers(toolbox, source.language,
                                                    recorder_sources(".java"), context.stop)
                               : native_runtime(toolbox, source.language, context.stop);
  if (!helpers) return std::nullopt;
  SourceFile copy = source;
  copy.path = source.language.source;
  copy.language = recording_language(source.language, *helpers);
  LeftAlone alone;
  for (int round = 0; round < most_builds; ++round) {
    const Marked marked = (is_java ? mark_java : mark_native)(tree, alone);
    copy.code = marked.code + source.code.substr(source.own_code().size());
    const Program program = build(toolbox, copy, Variant::usual, {.stop = context.stop});
    if (!program.error) {
      return Recorder{is_java ? with_java_helpers(program, *helpers, limits)
                              : Inspector{program.launch(limits), {program.entry}},
                      {},
                      notes_on(marked, source)};
    }
    if (plain().error) break;
    for (const std::size_t line : blamed_lines(*program.error, copy.language.source)) {
      if (!alone.lines.insert(line).second || round + 2 == most_builds)
        alone.functions_at.insert(line);
    }
  }
  return std::nullopt;
}

}  // namespace

std::optional<Recorder> recorder_for(const Toolbox& toolbox, const SourceFile& source,
                                     const syntax::Tree& tree, const Limits& limits,
                                     const std::function<const Program&()>& plain,
                                     const RunContext& context) {
  if (source.language.family != Family::python)
    return marked_build(toolbox, source, tree, limits, plain, context);
  if (plain().error) return std::nullopt;
  return Recorder{
      with_python_helpers(toolbox, plain().launch(limits), recorder_sources(".py"), context.stop),
      {{"puri-plan.txt", python_plan(tree)}}};
}

}  // namespace puri::trace
