#include <algorithm>

#include "mend/schemata.hpp"
#include "program/inspectors.hpp"

namespace puri::mend {
namespace {

// The value that Java gives a field of that type.
std::string java_default(std::string_view type) {
  return type == "boolean"                                          ? "false"
         : is_one_of(type, "int long double float char short byte") ? "0"
                                                                    : "null";
}

// Lets the driver end an endless loop, and keeps one variant that skips a `return` or a first
// assignment from making the whole build fail. A real build has the last word on such a variant.
std::string tamed(const std::string& text) {
  using syntax::insertion;
  using syntax::Role;
  const syntax::Tree tree(text, syntax::Dialect::java);
  // A variable that a lambda uses may be given a value only once.
  const bool may_capture = contains(text, "->");
  syntax::Splices splices;
  for (const syntax::Node& node : tree.nodes()) {
    const syntax::Node& body = node["body"];
    if (node.is(Role::loop) && body) {
      splices.push_back(insertion(body.begin, "{ puri.Probe.tick(); "));
      splices.push_back(insertion(body.end, " }"));
    } else if (node.type == "method_declaration" && body) {
      const bool returns = node["type"].text != "void";
      splices.push_back(insertion(body.begin, "{ puri.Probe.tick(); if (true) "));
      splices.push_back(insertion(body.end, returns ? " throw new Error(); }" : " }"));
    } else if (node.is(Role::declarator) && !node["value"] && !node["dimensions"] && !may_capture &&
               node.parent().type == "local_variable_declaration" &&
               !node.parent().text.starts_with("final")) {
      splices.push_back(insertion(node.end, " = " + java_default(node.parent()["type"].text)));
    }
  }
  std::string result = syntax::spliced(text, splices);
  for (const auto& [real, tame] : {std::pair{"System.exit(", "puri.Probe.exit("},
                                   {"new FileInputStream(FileDescriptor.in)", "System.in"},
                                   {"new FileOutputStream(FileDescriptor.out)", "System.out"}})
    result = replace_all(result, real, tame);
  return result;
}

std::optional<CacheEntry> java_rig_tools(const Task& task, const Stop& stop) {
  Helpers sources;
  for (const char* name : {"Builder.java", "Driver.java", "Probe.java"})
    sources[name] = rig_file(name);
  return build_java_helpers(task.toolbox, task.source.language, sources, stop);
}

}  // namespace

std::optional<Rig> java_rig(const Task& task, const syntax::Tree& tree, Batch batch,
                            const Stop& stop) {
  const auto tools = java_rig_tools(task, stop);
  if (!tools) return std::nullopt;
  const auto opening = [](std::size_t variant) {
    return "//puri-variant " + std::to_string(variant);
  };
  const Spelling spelling{"puri.Probe.variant", "puri.Probe.reach", opening, "//puri-end"};
  SourceFile source = edited_source(
      task.source, tamed(syntax::spliced(tree.code(), schemata_of(tree, batch, {}, spelling))));
  Language& language = source.language;
  const Words quick{"-XX:TieredStopAtLevel=1",
                    "-XX:+IgnoreUnrecognizedVMOptions",
                    "-XX:-PrintWarnings",
                    "-XX:+UnlockDiagnosticVMOptions",
                    "-XX:-BytecodeVerificationRemote",
                    "-XX:-DontCompileHugeMethods"};
  language.compile = {
      language.run.front(), "-XX:+UseSerialGC", "-XX:-UsePerfData", "-Xss256m", "-cp",
      tools->folder,        "puri.Builder",     "{source}"};
  language.run.resize(language.run.size() - 2);
  language.run.insert(language.run.end(), {tools->folder, "puri.Driver", "{build}", "{class}"});
  for (Words* command : {&language.compile, &language.run})
    command->insert(command->begin() + 1, quick.begin(), quick.end());
  language.readable.push_back(tools->folder);
  const Program program = build(task.toolbox, source, Variant::usual, {.stop = stop});
  if (program.error) return std::nullopt;
  Rig rig;
  for (const std::string& number :
       words_of(try_read(program.entry.folder / "refused").value_or("")))
    rig.refused.insert(std::strtoul(number.c_str(), nullptr, 10));
  rig.run = [&task, program, tools](std::span<const Attempt> attempts, const Stop& unwanted) {
    return run_driver(task, program.launch(task.limits()), {}, attempts, unwanted);
  };
  return rig;
}

}  // namespace puri::mend
