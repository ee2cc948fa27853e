#include <algorithm>

#include "mend/schemata.hpp"
#include "program/calling.hpp"
#include "program/compiler.hpp"
#include "program/precompiled.hpp"

namespace puri::mend {
namespace {

constexpr std::string_view variant_file = "puri-variant-";

struct CompilerRefusal {
  std::string message;
};

std::string native_text(const syntax::Tree& tree, Batch batch,
                        const std::set<std::size_t>& refused) {
  const auto opening = [](std::size_t variant) {
    return "#line 1 \"" + std::string(variant_file) + std::to_string(variant) + '"';
  };
  syntax::Splices splices =
      schemata_of(tree, batch, refused, {"puri_variant", "puri_reach", opening, "#line 1 \"own\""});
  // After the opening headers, which could not otherwise be precompiled.
  const auto tops = tree.root().parts();
  const auto first =
      std::ranges::find_if(tops, [](const syntax::Node* top) { return contains(top->text, "{"); });
  if (first != tops.end()) {
    splices.insert(splices.begin(),
                   syntax::insertion((*first)->begin,
                                     "extern unsigned puri_variant; void puri_reach(unsigned);\n"));
  }
  return syntax::spliced(tree.code(), splices);
}

// Unlike `build`, this keeps all that the compiler says, to learn every variant that it refuses.
CacheEntry compile_native(const Task& task, const SourceFile& source, const Stop& stop) {
  const std::string key = digest({build_key(source, Variant::usual), rig_file("native.c")});
  return task.toolbox.cache().obtain(key, stop, [&](const fs::path& folder) {
    write_file(folder / source.language.source, source.code);
    write_file(folder / "puri_rig.c", rig_file("native.c"));
    for (const auto& [name, content] : source.headers) write_file(folder / name, content);
    Launch launch = launch_of(source.language, source.language.compile, {{"{build}", folder}});
    Words& command = launch.command;
    // With no optimising at all, the precompiled header would not fit.
    command.insert(command.end(), {"puri_rig.c", "-I.", "-w", "-fno-diagnostics-show-caret",
                                   task.dialect == syntax::Dialect::c ? "-O0" : hasty_flag});
    const auto header = precompiled_for(task.toolbox, task.source, {}, {.stop = stop});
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

Behaviour run_native(const Task& task, Launch launch, const Attempt& attempt, const Stop& stop) {
  launch.environment.push_back("PURI_VARIANT=" + std::to_string(attempt.variant));
  launch.limits.cpu_ms = attempt.most_us / 1000 + 1;
  launch.limits.output_bytes = most_output_for(*attempt.test);
  launch.limits.data_bytes = attempt.wants_lines ? 1 << 20 : 0;
  Outcome outcome = task.toolbox.run(launch, attempt.test->input, stop);
  take_result(task.source, outcome);
  Behaviour behaviour{outcome.clean(), outcome.output, 1000 * outcome.cpu_ms};
  for (const std::string& line : words_of(outcome.data))
    behaviour.lines.insert(std::strtoul(line.c_str(), nullptr, 10));
  return behaviour;
}

}  // namespace

std::optional<Rig> native_rig(const Task& task, const syntax::Tree& tree, Batch batch,
                              const Stop& stop) {
  constexpr int most_builds = 4;
  Rig rig;
  for (int builds = 0; builds < most_builds; ++builds) {
    Program program{edited_source(task.source, native_text(tree, batch, rig.refused))};
    try {
      program.entry = compile_native(task, program.source, stop);
    } catch (const CompilerRefusal& refusal) {
      if (note_refusals(refusal.message, rig.refused)) continue;
      return std::nullopt;
    }
    rig.run = [&task, program](std::span<const Attempt> attempts, const Stop& unwanted) {
      const Launch launch = program.launch(task.limits());
      std::vector<Behaviour> all;
      for (const Attempt& attempt : attempts)
        all.push_back(run_native(task, launch, attempt, unwanted));
      return all;
    };
    return rig;
  }
  return std::nullopt;
}

}  // namespace puri::mend
