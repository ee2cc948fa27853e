#include "problems/pack/programs.hpp"

#include <algorithm>

#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "problems/pack/texts.hpp"
#include "program/blame.hpp"
#include "program/calling.hpp"
#include "program/decimals.hpp"
#include "program/language_support.hpp"
#include "program/toolchain.hpp"
#include "sandbox/signals.hpp"
#include "system/parallel.hpp"

namespace puri {
namespace {

// A quick build is used until its slow runs have taken about as long as a better one would.
constexpr std::int64_t slow_run_ms = 30;
constexpr std::int64_t most_quick_build_ms = 3000;
// About how much slower it runs, which must not cost a judgement any cases.
constexpr std::int64_t quick_build_slowdown = 3;

std::int64_t& used_by_this_thread_ms() {
  thread_local std::int64_t used_ms = 0;
  return used_ms;
}

const Language* language_of_part(const Toolbox& toolbox, const ProblemFiles& files,
                                 const fs::path& file) {
  const std::string tag = language_tag(files, file);
  return tag.empty() ? language_of_file(toolbox.languages(), file)
                     : language_named(toolbox.languages(), tag);
}

SourceFile read_part(const ProblemFiles& files, const fs::path& file, const Language& language) {
  SourceFile source = read_source(file, language);
  // Headers may include each other, so one that is named brings them all.
  const auto is_named = [&](const auto& header) { return contains(source.code, header.first); };
  if (std::ranges::any_of(files.headers, is_named)) {
    for (const auto& [name, path] : files.headers)
      source.headers[name] = read_file(path, largest_header);
  }
  return source;
}

bool is_solution(const ProblemFiles& files, const fs::path& file) {
  return std::ranges::count(files.references, file) + std::ranges::count(files.rejected, file) >
             0 ||
         file == files.brute_force;
}

std::optional<Signature> first_signature(const Toolbox& toolbox, const ProblemFiles& files) {
  if (files.references.empty() || files.output_only) return std::nullopt;
  const Language* language = language_of_part(toolbox, files, files.references.front());
  if (language == nullptr) return std::nullopt;
  try {
    return signature_of(read_source(files.references.front(), *language));
  } catch (const UsageError&) {  // building it will say why
    return std::nullopt;
  }
}

// What the metadata says, or else what the first reference shows.
std::optional<Words> find_parameters(const Toolbox& toolbox, const ProblemFiles& files) {
  if (files.parameters) return files.parameters;
  const auto signature = first_signature(toolbox, files);
  // A program may read in a way that its text does not show.
  if (!signature || signature->reads_input ||
      (signature->runs_by_itself && !files.validator.empty()))
    return std::nullopt;
  return signature->parameters;
}

Reply<Program> build_part(const PackPrograms& programs, const fs::path& file, Variant variant,
                          const Stop& stop) {
  const Toolbox& toolbox = programs.toolbox;
  const ProblemFiles& files = programs.files;
  const Language* language = language_of_part(toolbox, files, file);
  if (language == nullptr) return broken({flaw_in(files, file, msg::unknown_language())});
  try {
    SourceFile source = read_part(files, file, *language);
    if (variant == Variant::more_decimals) source.code = with_more_decimals(source);
    const auto signature =
        is_solution(files, file) && programs.parameters() ? signature_of(source) : std::nullopt;
    if (signature && signature->hides_length)
      return broken({flaw_in(files, file, msg::result_is_no_answer())});
    if (signature)
      source = with_caller(std::move(source), *signature,
                           argument_places(signature->parameters, *programs.parameters()));
    if (variant == Variant::quick_build && !has_variants(*language)) variant = Variant::usual;
    const bool has_older = language->standard.starts_with("gnu++2");
    const auto build_as = [&](bool is_older) {
      SourceFile copy = source;
      if (is_older) copy.language.standard = "gnu++17";
      return build(toolbox, copy, variant, {.stop = stop});
    };
    // The older standard compiles in a quarter less time.
    if (has_older && (variant == Variant::quick_build || files.has_proven_references)) {
      if (Program old = build_as(true); !old.error) return old;
    }
    Program built = build_as(false);
    // Some programs link only when an optimiser has removed a use of something.
    if (built.error && variant == Variant::quick_build) {
      variant = Variant::usual;
      built = build_as(false);
    }
    // Most judges had C++17 when it was accepted, and later ones took names such as `numbers`.
    if (built.error && has_older) {
      if (Program old = build_as(true); !old.error) return old;
    }
    if (!built.error) return built;
    if (contains(*built.error, "testlib.h: No such file"))
      return broken({flaw_in(files, file, msg::no_testlib())});
    const Text library = missing_library(*built.error);
    return broken({flaw_in(files, file,
                           library.empty() ? msg::does_not_compile(gist(*built.error)) : library)});
  } catch (const Error& error) {
    return broken({flaw_in(files, file, error.text)});
  }
}

// Generous, since it is the learner's program that is being timed.
Limits limits_for_parts(const ProblemFiles& files) {
  return {std::max(10'000, 3 * files.limits.time_ms), std::max(2048, files.limits.memory_mb)};
}

// Where nothing confirms the result, only a server that gives each run a process will do. Its
// children order their sets alike, which could hide a changing output but is nothing to a
// validator.
bool is_safe_to_serve(const ProblemFiles& files, const SourceFile& source, const fs::path& file) {
  return support_for(source.language.fork_server).running.server_forks &&
         (!source.habits.may_use_sets || file == files.validator);
}

// An abort is how an assertion refuses an input, and is the same in any build.
bool may_be_from_quick_build(const Outcome& outcome) {
  return outcome.exceeded != Exceeded::nothing ||
         (outcome.signal != 0 && cause_of(outcome.signal) != Cause::aborted);
}

}  // namespace

Variant PackPrograms::variant_for(const fs::path& file) const {
  const std::lock_guard lock(mutex_);
  return is_solution(files, file) || quick_build_ms_[file] >= most_quick_build_ms
             ? Variant::usual
             : Variant::quick_build;
}

const Reply<Program>& PackPrograms::built(const fs::path& file, Variant variant,
                                          const RunContext& context) const {
  // A learner has no use for the names of a problem's files.
  if (!built_.is_made({file, variant})) context.progress({Phase::preparing_tests});
  return built_.get(
      {file, variant}, [&] { return build_part(*this, file, variant, context.stop); },
      context.stop);
}

const Reply<Program>& PackPrograms::program(const fs::path& file, const RunContext& context) const {
  return built(file, variant_for(file), context);
}

void PackPrograms::prepare(std::vector<fs::path> sources, const RunContext& context) const {
  std::erase_if(sources, [&](const fs::path& file) {
    return file.empty() || built_.started({file, variant_for(file)});
  });
  for_each_parallel(sources.size(), context.jobs, context.stop,
                    [&](std::size_t i, const Stop& /*stop*/) {
                      if (!built_.started({sources[i], variant_for(sources[i])}))
                        program(sources[i], context);
                    });
}

const std::optional<Words>& PackPrograms::parameters() const {
  return parameters_.get([&] { return find_parameters(toolbox, files); });
}

Words PackPrograms::reference_parameters() const {
  const auto signature = parameters() ? first_signature(toolbox, files) : std::nullopt;
  return signature ? signature->parameters : Words();
}

const Reply<std::shared_ptr<const InputFormat>>& PackPrograms::format() const {
  return format_.get([&]() -> Reply<std::shared_ptr<const InputFormat>> {
    if (files.format.empty()) return broken();
    try {
      return std::make_shared<const InputFormat>(files.format, parameters());
    } catch (const BadInput& fault) {
      return broken({flaw_in(files, files.format_file,
                             msg::at_place(fault.line(), fault.column(), fault.text))});
    }
  });
}

std::string PackPrograms::setup() const {
  std::vector<fs::path> parts = files.references;
  parts.insert(parts.end(), files.generators.begin(), files.generators.end());
  for (const FixedCase& single : files.single_generators) parts.push_back(single.file);
  parts.insert(parts.end(), {files.validator, files.checker});
  std::string all;
  for (const fs::path& file : parts) {
    const Language* language = file.empty() ? nullptr : language_of_part(toolbox, files, file);
    if (language == nullptr || !has_tools(*language)) continue;
    try {
      all += build_key(read_part(files, file, *language), Variant::usual) +
             digest({language->run.begin(), language->run.end()});
    } catch (const UsageError&) {  // building it will say why
      all += "?";
    }
  }
  return all;
}

Outcome PackPrograms::start(const Program& program, const Call& call, const Stop& stop) const {
  ScratchFiles scratch = program.scratch_for(call.input);
  scratch.insert(call.scratch.begin(), call.scratch.end());
  const auto by = [&](Launch launch) {
    if (is_solution(files, call.file)) use_files(files.case_files, call.input, launch, scratch);
    launch.arguments = call.arguments;
    launch.limits.output_bytes = largest_case;
    return toolbox.run(launch, call.input, stop, scratch);
  };
  const Limits limits = limits_for_parts(files);
  const Launch own = program.launch(call.is_judged ? files.limits : limits);
  // A server keeps the usual build.
  if (call.variant) return by(own);
  if (!call.may_hurry && (call.is_judged || !is_safe_to_serve(files, program.source, call.file)))
    return by(own);
  const auto make_server = [&] { return shortcut_for(toolbox, program, limits, stop); };
  if (const auto& server = servers_.get(call.file, make_server, stop)) {
    Outcome outcome = by(server->launch);
    const bool is_light = outcome.clean() && 2 * outcome.cpu_ms < own.limits.cpu_ms &&
                          2 * outcome.memory_kb < own.limits.memory_kb;
    if (call.is_judged ? is_light : outcome.signal == 0 || outcome.exceeded != Exceeded::nothing)
      return outcome;
  }
  return by(own);
}

Reply<Execution> PackPrograms::run(const Call& call, const RunContext& context) const {
  const Reply<Program>& program =
      built(call.file, call.variant.value_or(variant_for(call.file)), context);
  if (!program.ok()) return program;
  Outcome outcome = start(program.value, call, context.stop);
  // That says nothing about the program, and must not be kept as what it does on this input.
  if (was_killed(outcome)) throw SystemError(msg::part_was_killed(shown(call.file.filename())));
  take_result(program.value.source, outcome);
  const bool is_quick_build = program.value.variant == Variant::quick_build;
  if (is_quick_build && (outcome.cpu_ms >= slow_run_ms || may_be_from_quick_build(outcome))) {
    const std::lock_guard lock(mutex_);
    quick_build_ms_[call.file] +=
        may_be_from_quick_build(outcome) ? most_quick_build_ms : outcome.cpu_ms;
  } else {
    used_by_this_thread_ms() += outcome.cpu_ms / (is_quick_build ? quick_build_slowdown : 1);
  }
  if (is_quick_build && may_be_from_quick_build(outcome)) return run(call, context);
  Crash crash = read_crash(program.value.source.language, outcome);
  return Execution{std::move(outcome), std::move(crash)};
}

PackCost::PackCost() : start_ms_(used_by_this_thread_ms()) {}

std::int64_t PackCost::cpu_ms() const { return used_by_this_thread_ms() - start_ms_; }

std::string gist(std::string_view text) {
  const Words lines = split(trim(text), '\n');
  const auto error =
      std::ranges::find_if(lines, [](const std::string& line) { return contains(line, "rror"); });
  return lines.empty() ? ""
                       : printable(shortened(error != lines.end() ? *error : lines.front(), 200));
}

Text how_it_failed(const Execution& execution) {
  if (execution.exceeded != Exceeded::nothing) return msg::passed_a_limit();
  if (Text library = missing_library(execution.errors); !library.empty()) return library;
  const Crash& crash = execution.crash;
  const std::string name =
      printable(crash.kind == CrashKind::exit_status ? crash.detail : crash.name);
  const std::string words = gist(execution.errors);
  return contains(words, name) ? words : join({name, words}, ", ");
}

Response failure_of(const ProblemFiles& files, const fs::path& file, const Execution& execution) {
  return broken({flaw_in(files, file, msg::it_failed(how_it_failed(execution)))});
}

}  // namespace puri
