
#include "languages/java/helpers.hpp"
#include "languages/java/support.hpp"
#include "repair/schemata.hpp"

namespace puri::java {
namespace {

// The value that the language gives a field of that type.
std::string default_of(std::string_view type) {
  return type == "boolean"                                          ? "false"
         : is_one_of(type, "int long double float char short byte") ? "0"
                                                                    : "null";
}

// Lets the driver end an endless loop, and keeps one variant that skips a `return` or a first
// assignment from making the whole build fail. A real build has the last word on such a variant.
std::string tamed(const std::string& text) {
  using syntax::insertion;
  using syntax::Role;
  const syntax::Tree tree(text, grammar);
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
      splices.push_back(insertion(node.end, " = " + default_of(node.parent()["type"].text)));
    }
  }
  std::string result = syntax::spliced(text, splices);
  for (const auto& [real, tame] : {std::pair{"System.exit(", "puri.Probe.exit("},
                                   {"new FileInputStream(FileDescriptor.in)", "System.in"},
                                   {"new FileOutputStream(FileDescriptor.out)", "System.out"}})
    result = replace_all(result, real, tame);
  return result;
}

// One `long` would make a whole chain of choices `long`, and the wrong variant would be
// blamed. An array's item is checked as the declaration would check it.
std::string as_arm(const syntax::Node& slot, const std::string& text) {
  const std::string type = slot.statement()["type"].str();
  const bool is_number = slot.field == "value" && is_one_of(type, "int long float double") &&
                         !slot.parent()["dimensions"];
  return is_number ? "new " + type + "[] {" + text + "}[0]" : "(" + text + ")";
}

bool needs_exact_value(const syntax::Node& /*declaration*/, std::string_view head) {
  return contains(head, "byte") || contains(head, "short") || contains(head, "char");
}

}  // namespace

constinit const repair::Schemata schemata{
    .chosen = "puri.Probe.variant",
    .reach = "puri.Probe.reach",
    .opening = [](std::size_t variant) { return "//puri-variant " + std::to_string(variant); },
    .closing = "//puri-end",
    .is_fixed = [](const syntax::Node& block) { return block.type == "constructor_body"; },
    .needs_exact_value = needs_exact_value,
    .as_arm = as_arm};

std::optional<repair::MutantRunner> mutant_runner(const repair::Task& task,
                                                  const syntax::Tree& tree, repair::Batch batch,
                                                  const Stop& stop) {
  const auto tools = build_helpers(task.toolbox, task.source.language, "java/mutants", stop);
  if (!tools) return std::nullopt;
  SourceFile source = repair::edited_source(
      task.source, tamed(syntax::spliced(tree.code(), schemata_of(tree, batch, {}, schemata))));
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
  language.run.insert(language.run.begin() + 1, opens_descriptors);
  language.readable.push_back(tools->folder);
  const auto archive = compilers_archive(task.toolbox, task.source.language);
  if (archive) {
    language.compile.insert(language.compile.begin() + 1, archive->flags.begin(),
                            archive->flags.end());
    language.readable.push_back(archive->entry.folder);
  }
  const Program program = build(task.toolbox, source, Variant::usual, {.stop = stop});
  if (program.error) return std::nullopt;
  repair::MutantRunner runner;
  for (const std::string& number :
       words_of(try_read(program.entry.folder / "refused").value_or("")))
    runner.refused.insert(std::strtoul(number.c_str(), nullptr, 10));
  runner.run = [&task, program, tools](std::span<const repair::Attempt> attempts,
                                       const Stop& unwanted) {
    Launch launch = program.launch(task.limits());
    launch.forks = Forks::in_server;
    return run_driver(task, std::move(launch), {}, attempts, unwanted);
  };
  return runner;
}

}  // namespace puri::java
