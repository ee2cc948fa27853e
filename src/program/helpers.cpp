#include "program/helpers.hpp"

#include <algorithm>

namespace puri {

CacheEntry written_helpers(const Toolbox& toolbox, const Helpers& helpers, const Stop& stop) {
  std::vector<std::string_view> parts{"helpers"};
  for (const auto& [name, code] : helpers) parts.insert(parts.end(), {name, code});
  return toolbox.cache().obtain(digest(parts), stop, [&](const fs::path& folder) {
    for (const auto& [name, code] : helpers) write_file(folder / name, code);
  });
}

Inspector with_python_helpers(const Toolbox& toolbox, Launch launch, const Helpers& helpers,
                              const Stop& stop) {
  const CacheEntry entry = written_helpers(toolbox, helpers, stop);
  launch.environment.push_back("PYTHONPATH=" + entry.folder.string());
  launch.readable.push_back(entry.folder);
  return {std::move(launch), {entry}};
}

bool takes_java_helpers(const Language& language) {
  const Words usual_end{"-cp", "{build}", "{class}"};
  return language.run.size() > usual_end.size() &&
         std::equal(usual_end.rbegin(), usual_end.rend(), language.run.rbegin());
}

std::optional<CacheEntry> build_java_helpers(const Toolbox& toolbox, const Language& language,
                                             const Helpers& helpers, const Stop& stop) {
  if (language.compile.empty() || !takes_java_helpers(language)) return std::nullopt;
  SourceFile channel{"Channel.java", language, language_file("inspectors/Channel.java")};
  channel.language.source = channel.path;
  channel.headers = helpers;
  for (const auto& [name, code] : helpers) channel.language.compile.push_back(name);
  const Program built = build(toolbox, channel, Variant::usual, {.stop = stop});
  return built.error ? std::nullopt : std::optional(built.entry);
}

Inspector with_java_helpers(const Program& program, const CacheEntry& helpers,
                            const Limits& limits) {
  Launch launch = program.launch(limits);
  Words& command = launch.command;
  command[command.size() - 2] += ":" + helpers.folder.string();
  command.insert(command.begin() + 1, java_opens_descriptors);
  launch.readable.push_back(helpers.folder);
  return {std::move(launch), {program.entry, helpers}};
}

}  // namespace puri
