#include "program/shortcuts.hpp"

#include "process/seccomp.hpp"
#include "program/helpers.hpp"
#include "program/lexing.hpp"

namespace puri {
namespace {

CacheEntry written_server(const Toolbox& toolbox, const std::string& name, const Stop& stop) {
  return written_helpers(toolbox, {{name, language_file("servers/" + name)}}, stop);
}

// Whether Python's last steps can do nothing that shows: no file to flush, no finaliser to run and
// no exit status to report. Those steps take a third of a short run.
bool ends_plainly(const Lexemes& lexemes) {
  static const Names modules{"array",     "bisect", "collections", "copy", "decimal",  "fractions",
                             "functools", "heapq",  "itertools",   "math", "operator", "queue",
                             "random",    "re",     "string",      "sys",  "typing"};
  static const Names telling{"__del__",      "SystemExit", "finally",    "with",
                             "exec",         "eval",       "getattr",    "__import__",
                             "__builtins__", "modules",    "reconfigure"};
  for (std::size_t i = 0; i < lexemes.size(); ++i) {
    const std::string_view text = lexemes[i].text;
    const bool takes_zero = text_at(lexemes, i + 1) == "(" && text_at(lexemes, i + 2) == "0" &&
                            text_at(lexemes, i + 3) == ")";
    const bool takes_nothing = text_at(lexemes, i + 1) == "(" && text_at(lexemes, i + 2) == ")";
    if (telling.contains(text) || (text == "open" && !takes_zero) ||
        ((text == "exit" || text == "quit") && !takes_zero && !takes_nothing))
      return false;
    if (text != "import") continue;
    const bool is_from = i >= 2 && text_at(lexemes, i - 2) == "from";
    if (!modules.contains(text_at(lexemes, is_from ? i - 1 : i + 1))) return false;
    for (std::size_t next = i + 2;
         !is_from && next < lexemes.size() && lexemes[next].line == lexemes[i].line; ++next) {
      if (text_at(lexemes, next) == "," && !modules.contains(text_at(lexemes, next + 1)))
        return false;
    }
  }
  return true;
}

bool serve_python(const Toolbox& toolbox, const SourceFile& source, const Stop& stop,
                  Shortcut& shortcut) {
  shortcut.server = written_server(toolbox, "sitecustomize.py", stop);
  shortcut.launch.forks = Forks::by_server;
  shortcut.launch.environment.push_back("PYTHONPATH=" + shortcut.server.folder.string());
  if (ends_plainly(lex(source.own_code(), Family::python)))
    shortcut.launch.environment.emplace_back("PURI_ENDS_PLAINLY=1");
  return true;
}

// Whether it names anything of the JVM's that one case could change for the next.
bool touches_the_jvm(const Lexemes& lexemes) {
  static const Names names{"Thread",           "Timer",        "concurrent",  "parallel",
                           "parallelStream",   "parallelSort", "Runtime",     "exit",
                           "FileDescriptor",   "reflect",      "invoke",      "forName",
                           "getClassLoader",   "sun",          "setProperty", "setProperties",
                           "getProperties",    "setDefault",   "intern",      "finalize",
                           "identityHashCode", "logging",      "nio",         "getStackTrace"};
  return mentions(lexemes, names);
}

bool serve_java(const Toolbox& toolbox, const SourceFile& source, const Stop& stop,
                Shortcut& shortcut) {
  Words& command = shortcut.launch.command;
  if (!takes_java_helpers(source.language) || touches_the_jvm(lex(source.own_code(), Family::java)))
    return false;
  const Program server = build(
      toolbox,
      prepare_source("WarmServer.java", source.language, language_file("servers/WarmServer.java")),
      Variant::usual, {.stop = stop});
  if (server.error) return false;  // a JDK that is too old
  command.insert(command.end() - 2, {server.entry.folder, "WarmServer"});
  command.insert(command.begin() + 1, java_opens_descriptors);
  shortcut.server = server.entry;
  shortcut.launch.forks = Forks::in_server;
  return true;
}

bool serve_node(const Toolbox& toolbox, const Program& program, const Stop& stop,
                Shortcut& shortcut) {
  Words& command = shortcut.launch.command;
  // What node hands to a program belongs to the server's context, and is shared by every case.
  const bool can_tell =
      mentions(lex(program.source.own_code(), Family::node), {"instanceof", "__proto__", "import"});
  if (can_tell || command.back() != program.entry.folder / program.source.language.source)
    return false;
  shortcut.server = written_server(toolbox, "warm_server.cjs", stop);
  command.insert(command.end() - 1, shortcut.server.folder / "warm_server.cjs");
  shortcut.launch.forks = Forks::in_server;
  return true;
}

}  // namespace

std::optional<Shortcut> shortcut_for(const Toolbox& toolbox, const Program& program,
                                     const Limits& limits, const Stop& stop) {
  const Language& language = program.source.language;
  Shortcut shortcut{program.launch(limits)};
  Words& command = shortcut.launch.command;
  command.insert(command.begin() + 1, language.quick_flags.begin(), language.quick_flags.end());
  const std::string server = has_seccomp() ? language.fork_server : "";
  const bool served =
      (server == "python" && serve_python(toolbox, program.source, stop, shortcut)) ||
      (server == "java" && serve_java(toolbox, program.source, stop, shortcut)) ||
      (server == "node" && serve_node(toolbox, program, stop, shortcut));
  if (served) shortcut.launch.readable.push_back(shortcut.server.folder);
  return served || !language.quick_flags.empty() ? std::optional(shortcut) : std::nullopt;
}

}  // namespace puri
