#include "program/build.hpp"

#include <cerrno>

#include "base/error.hpp"
#include "base/strings.hpp"
#include "process/seccomp.hpp"
#include "program/texts.hpp"
#include "program/toolchain.hpp"

namespace puri {
namespace {

constexpr ProcessLimits compiler_limits{.stack_kb = 64 << 10, .output_bytes = 1 << 30};
constexpr const char* big_header = "bits/stdc++.h";

std::string_view server_source() { return find_file(language_files(), "sitecustomize.py").value(); }

struct Refused {
  std::string message;
};

// Fills in a command's placeholders, and finds its tool.
Launch launch_of(const Language& language, Words command,
                 std::map<std::string, std::string> values) {
  values.insert({{"{source}", language.source}, {"{standard}", language.standard}});
  Launch launch{.environment = language.environment, .readable = language.readable};
  if (!command.front().starts_with("{build}")) {
    const auto tool = find_tool(command.front(), language);
    if (!tool) throw SystemError(msg::tool_missing(language.label, command.front()));
    command.front() = tool->path;
  }
  for (const std::string& name : tools_of(language)) {
    const Tool tool = find_tool(name, language).value();
    launch.readable.insert(launch.readable.end(), tool.folders.begin(), tool.folders.end());
    // kotlinc is a script that looks for the same java that will run the program.
    if (name == "java")
      launch.environment.push_back("JAVA_HOME=" + tool.path.parent_path().parent_path().string());
  }
  for (std::string& word : command) {
    for (const auto& [name, value] : values) word = replace_all(word, name, value);
  }
  launch.command = std::move(command);
  return launch;
}

void run_compiler(const Workshop& workshop, Launch launch, const fs::path& folder) {
  launch.folder = folder;
  launch.forks = Forks::allowed;
  launch.limits = compiler_limits;
  const auto sharing = workshop.gate.together();
  const Outcome outcome = run_process(launch, "", workshop.stop);
  if (outcome.clean()) return;
  const std::string message = outcome.errors + outcome.output.substr(0, 16384);
  if (contains(message, "No space left on device") || contains(message, "Disk quota exceeded")) {
    throw SystemError(msg::cannot_build(describe_errno(ENOSPC)));
  }
  if (outcome.exceeded != Exceeded::nothing)
    throw Refused{message + msg::compiler_gave_up().en + "\n"};
  if (outcome.signal != 0)
    throw SystemError(msg::cannot_build(msg::compiler_killed(outcome.signal)));
  throw Refused{replace_all(message, folder.string() + "/", "")};
}

std::string key_of(const Language& language, const Words& command,
                   std::vector<std::string_view> parts) {
  std::string setup = language.standard + " " + language.source;
  for (const Words& words : {command, language.environment}) {
    for (const std::string& word : words) setup += '\0' + word;
  }
  for (const std::string& name : tools_of(language))
    setup += find_tool(name, language).value().identity;
  parts.emplace_back(setup);
  return digest(parts);
}

// A folder with bits/stdc++.h and its precompiled form. g++ takes that form only where the source
// itself includes the header before anything else, so it cannot change what compiles.
std::optional<CacheEntry> precompiled_header(const Workshop& workshop, const SourceFile& source) {
  const Language& language = source.language;
  if (language.precompile.empty() || !workshop.cache.lasting() ||
      !contains(source.code, big_header)) {
    return std::nullopt;
  }
  try {
    return workshop.cache.obtain(
        key_of(language, language.precompile, {}), workshop.stop, [&](const fs::path& folder) {
          workshop.progress(msg::precompiling(big_header));
          write_file(folder / big_header, "#pragma GCC system_header\n#include_next <" +
                                              std::string(big_header) + ">\n");
          run_compiler(workshop,
                       launch_of(language, language.precompile, {{"{source}", big_header}}),
                       folder);
        });
  } catch (const Refused&) {
    return std::nullopt;
  } catch (const SystemError&) {  // it is large, and the program alone may still fit on the disk
    return std::nullopt;
  }
}

void compile(const Workshop& workshop, const SourceFile& source, const BuildOptions& options,
             const fs::path& folder) {
  const Language& language = source.language;
  for (const auto& [name, content] : options.beside) write_file(folder / name, content);
  write_file(folder / language.source, source.code);
  if (language.fork_server == "python")
    write_file(folder / "server/sitecustomize.py", server_source());
  const Words& command = options.sanitize ? language.sanitize : language.compile;
  if (command.empty()) return;
  Launch launch = launch_of(language, command, {{"{build}", folder}});
  const auto header = options.sanitize ? std::nullopt : precompiled_header(workshop, source);
  if (header) {
    launch.command.push_back("-I" + header->folder.string());
    launch.readable.push_back(header->folder);
  }
  if (!options.beside.empty() && language.family == "c") launch.command.emplace_back("-I.");
  workshop.progress(msg::compiling(shown(source.path.filename())));
  run_compiler(workshop, launch, folder);
  // The sandbox refuses the linker's chmod. Compilers also take the folder for their home.
  std::error_code ignored;
  fs::permissions(folder / "main", fs::perms::owner_exec, fs::perm_options::add, ignored);
  remove_tree(folder / ".cache");
}

}  // namespace

std::string build_key(const SourceFile& source, const BuildOptions& options) {
  require_tools(source.language);
  std::vector<std::string_view> parts{source.code, source.language.fork_server, server_source()};
  for (const auto& [name, content] : options.beside) parts.insert(parts.end(), {name, content});
  return key_of(source.language,
                options.sanitize ? source.language.sanitize : source.language.compile, parts);
}

Program build(const Workshop& workshop, const SourceFile& source, const BuildOptions& options) {
  Program program{.language = source.language, .main_class = source.main_class};
  try {
    program.entry = workshop.cache.obtain(
        build_key(source, options), workshop.stop,
        [&](const fs::path& folder) { compile(workshop, source, options, folder); });
  } catch (const Refused& refused) {
    program.error = refused.message;
  }
  return program;
}

Launch Program::launch(const Limits& base) const {
  const Limits limits = language.allowance(base);
  Launch launch = launch_of(language, language.run,
                            {{"{build}", entry.folder},
                             {"{class}", main_class},
                             {"{memory}", std::to_string(limits.memory_mb)}});
  launch.readable.push_back(entry.folder);
  const std::int64_t memory_kb = std::int64_t{limits.memory_mb} * 1024;
  launch.limits = {.cpu_ms = limits.time_ms,
                   .wall_ms = limits.time_ms + 1000,
                   .memory_kb = memory_kb,
                   .stack_kb = memory_kb};
  return launch;
}

std::optional<Launch> Program::quick_launch(const Limits& base) const {
  const bool served = language.fork_server == "python" && has_seccomp();
  if (!served && language.quick_flags.empty()) return std::nullopt;
  Launch quick = launch(base);
  quick.command.insert(quick.command.begin() + 1, language.quick_flags.begin(),
                       language.quick_flags.end());
  if (served) {
    quick.forks = Forks::by_server;
    quick.environment.push_back("PYTHONPATH=" + (entry.folder / "server").string());
  }
  return quick;
}

}  // namespace puri
