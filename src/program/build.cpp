#include "program/build.hpp"

#include <cerrno>

#include "base/error.hpp"
#include "base/strings.hpp"
#include "base/unicode.hpp"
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

void run_compiler(const Toolbox& toolbox, Launch launch, const fs::path& folder, const Stop& stop) {
  launch.folder = folder;
  launch.forks = Forks::allowed;
  launch.limits = compiler_limits;
  const Outcome outcome = toolbox.run(launch, "", stop);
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
std::optional<CacheEntry> precompiled_header(const Toolbox& toolbox, const SourceFile& source,
                                             const RunContext& context) {
  const Language& language = source.language;
  if (language.precompile.empty() || !toolbox.cache().lasting() ||
      !contains(source.code, big_header)) {
    return std::nullopt;
  }
  try {
    return toolbox.cache().obtain(
        key_of(language, language.precompile, {}), context.stop, [&](const fs::path& folder) {
          context.progress({Phase::precompiling, big_header});
          write_file(folder / big_header, "#pragma GCC system_header\n#include_next <" +
                                              std::string(big_header) + ">\n");
          run_compiler(toolbox,
                       launch_of(language, language.precompile, {{"{source}", big_header}}), folder,
                       context.stop);
        });
  } catch (const Refused&) {
    return std::nullopt;
  } catch (const SystemError&) {  // it is large, and the program alone may still fit on the disk
    return std::nullopt;
  }
}

Words compile_command(const Language& language, Variant variant) {
  Words command = variant == Variant::sanitized ? language.sanitize : language.compile;
  if (variant == Variant::unoptimised && !command.empty()) command.emplace_back("-O0");
  return command;
}

void compile(const Toolbox& toolbox, const SourceFile& source, Variant variant,
             const fs::path& folder, const RunContext& context) {
  const Language& language = source.language;
  for (const auto& [name, content] : source.headers) write_file(folder / name, content);
  write_file(folder / language.source, source.code);
  if (language.fork_server == "python")
    write_file(folder / "server/sitecustomize.py", server_source());
  const Words command = compile_command(language, variant);
  if (command.empty()) return;
  Launch launch = launch_of(language, command, {{"{build}", folder}});
  const auto header =
      variant == Variant::usual ? precompiled_header(toolbox, source, context) : std::nullopt;
  if (header) {
    launch.command.push_back("-I" + header->folder.string());
    launch.readable.push_back(header->folder);
  }
  if (!source.headers.empty() && language.family == Family::c) launch.command.emplace_back("-I.");
  context.progress({Phase::compiling, source.path.filename()});
  run_compiler(toolbox, launch, folder, context.stop);
  // The sandbox refuses the linker's chmod. Compilers also take the folder for their home.
  std::error_code ignored;
  fs::permissions(folder / "main", fs::perms::owner_exec, fs::perm_options::add, ignored);
  remove_tree(folder / ".cache");
}

}  // namespace

std::string build_key(const SourceFile& source, Variant variant) {
  require_tools(source.language);
  std::vector<std::string_view> parts{source.code, source.language.fork_server, server_source()};
  for (const auto& [name, content] : source.headers) parts.insert(parts.end(), {name, content});
  return key_of(source.language, compile_command(source.language, variant), parts);
}

Program build(const Toolbox& toolbox, const SourceFile& source, Variant variant,
              const RunContext& context) {
  Program program{source};
  try {
    program.entry = toolbox.cache().obtain(
        build_key(source, variant), context.stop,
        [&](const fs::path& folder) { compile(toolbox, source, variant, folder, context); });
  } catch (const Refused& refused) {
    program.error = in_users_terms(refused.message, program);
  }
  return program;
}

std::string in_users_terms(const std::string& text, const Program& program) {
  const std::string& copy = program.source.language.source;
  const std::string shorter = replace_all(text, (program.entry.folder / copy).string(), copy);
  return replace_all(shorter, copy, compose(program.source.path.filename().string()));
}

Launch Program::launch(const Limits& base) const {
  const Language& language = source.language;
  const Limits limits = language.allowance(base);
  Launch launch = launch_of(language, language.run,
                            {{"{build}", entry.folder},
                             {"{class}", source.main_class},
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
  const Language& language = source.language;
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
