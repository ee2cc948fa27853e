#include "trace/recorder.hpp"

#include "base/unicode.hpp"
#include "program/build.hpp"
#include "trace/texts.hpp"

namespace puri::trace {
namespace {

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

Findings notes_on(const Instrumented& instrumented, const SourceFile& source) {
  Findings notes;
  const auto note = [&](const auto& items, Text (*words)(const Text&)) {
    std::vector<Text> listed;
    for (const auto& item : items) listed.push_back(printable_text(item));
    if (!listed.empty()) notes.push_back(Finding::note(ids::left_out, words(join(listed, ", "))));
  };
  note(instrumented.lines_left_out, msg::lines_left_out);
  note(instrumented.functions_left_out, msg::functions_left_out);
  Words headers;
  for (const auto& [name, content] : source.headers) {
    if (!name.starts_with("puri_")) headers.push_back(name);
  }
  note(headers, msg::headers_left_out);
  return notes;
}

}  // namespace

std::optional<InstrumentedBuild> build_instrumented(const RecorderRequest& request,
                                                    const Language& language,
                                                    Instrumented (*instrument)(const syntax::Tree&,
                                                                               const LeftAlone&)) {
  constexpr int most_builds = 4;
  const SourceFile& source = request.source;
  SourceFile copy = source;
  copy.path = language.source;
  copy.language = language;
  LeftAlone alone;
  for (int round = 0; round < most_builds; ++round) {
    const Instrumented instrumented = instrument(request.tree, alone);
    copy.code = instrumented.code + source.code.substr(source.own_code().size());
    Program program = build(request.toolbox, copy, Variant::usual, {.stop = request.context.stop});
    if (!program.error)
      return InstrumentedBuild{std::move(program), notes_on(instrumented, source)};
    if (request.plain().error) break;
    for (const std::size_t line : blamed_lines(*program.error, language.source)) {
      const bool was_blamed_before = !alone.lines.insert(line).second;
      if (was_blamed_before || round + 2 == most_builds) alone.functions_at.insert(line);
    }
  }
  return std::nullopt;
}

}  // namespace puri::trace
