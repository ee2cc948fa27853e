#include <fmt/format.h>

#include <algorithm>

#include "languages/c/precompiled.hpp"
#include "languages/c/support.hpp"
#include "languages/common/helpers.hpp"
#include "program/calling.hpp"
#include "program/compiler.hpp"
#include "repair/schemata.hpp"

namespace puri::c_language {
namespace {

constexpr std::string_view variant_file = "puri-variant-";

std::string opening(std::size_t variant) {
  return "#line 1 \"" + std::string(variant_file) + std::to_string(variant) + '"';
}

bool is_fixed(const syntax::Node& statement) {
  return statement.parent().type == "switch_statement";
}

bool needs_exact_value(const syntax::Node& declaration, std::string_view head) {
  return !declaration.within(syntax::Role::block) || contains(head, "const") ||
         contains(head, "static") || head.find_first_of("&[") != std::string::npos;
}

struct CompilerRefusal {
  std::string message;
};

std::string text_of_mutants(const syntax::Tree& tree, repair::Batch batch,
                            const std::set<std::size_t>& refused) {
  syntax::Splices splices = schemata_of(tree, batch, refused, schemata);
  // After the opening headers, which could not otherwise be precompiled.
  const auto tops = tree.root().parts();
  const auto first =
      std::ranges::find_if(tops, [](const syntax::Node* top) { return contains(top->text, "{"); });
  if (first != tops.end()) {
    // The count is in the program's own file, where an optimiser can inline it.
    const std::string declarations = fmt::format(
        "extern unsigned puri_variant; extern long long puri_runs[]; unsigned puri_lines = {}; "
        "static void puri_reach(unsigned puri_line) {{ ++puri_runs[puri_line & 0xFFFF]; }} "
        "int puri_near(unsigned, double, double);\n",
        std::ranges::count(tree.code(), '\n') + 2);
    splices.insert(splices.begin(), syntax::insertion((*first)->begin, declarations));
  }
  return syntax::spliced(tree.code(), splices);
}

// Unlike `build`, this keeps all that the compiler says, to learn every variant that it refuses.
CacheEntry compile(const repair::Task& task, const SourceFile& source, const Stop& stop) {
  const std::string runtime = language_file("c/mutants/puri_mutants.c");
  // With no optimising at all, the precompiled header would not fit.
  const char* quickest = task.language().builds_slowly ? quick_build_flag : "-O0";
  const char* level = task.optimises ? "-O2" : quickest;
  const std::string key = digest({build_key(source, Variant::usual), runtime, level});
  return task.toolbox.cache().obtain(key, stop, [&](const fs::path& folder) {
    write_file(folder / source.language.source, source.code);
    write_file(folder / "puri_mutants.c", runtime);
    for (const auto& [name, content] : source.headers) write_file(folder / name, content);
    Launch launch = launch_of(source.language, source.language.compile, {{"{build}", folder}});
    Words& command = launch.command;
    command.insert(command.end(),
                   {"puri_mutants.c", "-I.", "-w", "-fno-diagnostics-show-caret", level});
    const auto header = precompiled(task.toolbox, task.source, Variant::usual, {.stop = stop});
    if (header) {
      command.insert(command.end(), header->flags.begin(), header->flags.end());
      launch.readable.push_back(header->entry.folder);
    }
    launch.folder = folder;
    launch.forks = Forks::allowed;
    launch.errors_as_output = true;
    launch.limits.stack_kb = 64 << 10;
    const Outcome outcome = task.toolbox.run(launch, "", stop);
    if (!outcome.clean()) throw CompilerRefusal{outcome.output};
    std::error_code ignored;
    fs::permissions(folder / "main", fs::perms::owner_exec, fs::perm_options::add, ignored);
  });
}

// Whether the message blames any variant that is not refused already.
bool note_refusals(const std::string& message, std::set<std::size_t>& refused) {
  const std::size_t known = refused.size();
  for (const std::string& line : split(message, '\n')) {
    if (line.starts_with(variant_file) &&
        (contains(line, "error") || contains(line, "required from")))
      refused.insert(std::strtoul(&line[variant_file.size()], nullptr, 10));
  }
  return refused.size() > known;
}

}  // namespace

constinit const repair::Schemata schemata{.chosen = "puri_variant",
                                          .reach = "puri_reach",
                                          .opening = opening,
                                          .closing = "#line 1 \"own\"",
                                          .is_fixed = is_fixed,
                                          .needs_exact_value = needs_exact_value};

std::optional<repair::MutantRunner> mutant_runner(const repair::Task& task,
                                                  const syntax::Tree& tree, repair::Batch batch,
                                                  const Stop& stop) {
  constexpr int most_builds = 4;
  repair::MutantRunner runner;
  for (int builds = 0; builds < most_builds; ++builds) {
    Program program{
        repair::edited_source(task.source, text_of_mutants(tree, batch, runner.refused))};
    try {
      program.entry = compile(task, program.source, stop);
    } catch (const CompilerRefusal& refusal) {
      if (note_refusals(refusal.message, runner.refused)) continue;
      return std::nullopt;
    }
    runner.run = [&task, program](std::span<const repair::Attempt> attempts, const Stop& unwanted) {
      return run_driver(task, program.launch(task.limits()), {}, attempts, unwanted);
    };
    return runner;
  }
  return std::nullopt;
}

}  // namespace puri::c_language
