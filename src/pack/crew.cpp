#include "pack/crew.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "judge/compare.hpp"
#include "pack/texts.hpp"
#include "program/crash.hpp"
#include "system/parallel.hpp"

namespace puri {
namespace {

constexpr std::size_t largest_header = 4 << 20;
constexpr std::int64_t largest_case = 128 << 20;

// The line of a program's text that most likely says what went wrong.
std::string gist(std::string_view text) {
  const Words lines = split(trim(text), '\n');
  const auto error =
      std::ranges::find_if(lines, [](const std::string& line) { return contains(line, "rror"); });
  return lines.empty()
             ? ""
             : printable(first_columns(error != lines.end() ? *error : lines.front(), 200));
}

// With nothing at the ends of lines, and one line end at the end.
std::string tidied(std::string_view input) {
  std::string text;
  for (const std::string& line : split(trim_end(input), '\n'))
    text.append(trim_end(line)).append("\n");
  return text;
}

// The first few cases that have a stored answer and are quick to run.
std::vector<std::pair<FixedCase, Case>> small_answered_cases(const PackProblem& problem) {
  constexpr std::size_t most_cases = 8;
  constexpr std::size_t most_bytes = 64 << 10;
  std::vector<std::pair<FixedCase, Case>> cases;
  for (const FixedCase& test : problem.fixed) {
    if (test.answer.empty() || cases.size() == most_cases) continue;
    try {
      cases.push_back(
          {test, {read_case_file(test.file, most_bytes), read_case_file(test.answer, most_bytes)}});
    } catch (const UsageError&) {  // too large, or else reported when the case is made
    }
  }
  return cases;
}

}  // namespace

const Language* language_in_pack(const std::vector<Language>& languages, const PackProblem& problem,
                                 const fs::path& file) {
  const auto tag = problem.languages.find(file.filename());
  if (tag != problem.languages.end()) return language_named(languages, tag->second);
  return file.extension() == ".cpp" ? language_named(languages, "cpp23")
                                    : language_of_file(languages, file);
}

Crew::Crew(const Workshop& workshop, PackProblem problem)
    : workshop_(workshop), problem_(std::move(problem)) {}

std::optional<Program> Crew::build_part(const fs::path& file, Flags flags) {
  const Language* language = language_in_pack(workshop_.languages, problem_, file);
  try {
    if (language == nullptr) throw Error(msg::unknown_language());
    SourceFile source = read_source(file, *language);
    if (flags == Flags::unoptimised) {
      source.language.compile.emplace_back("-O0");
      source.language.precompile.clear();
    }
    BuildOptions options;
    // Headers may include each other, so one that is named brings them all.
    if (std::ranges::any_of(problem_.headers, [&](const auto& header) {
          return contains(source.code, header.first);
        })) {
      for (const auto& [name, path] : problem_.headers)
        options.beside[name] = read_file(path, largest_header);
    }
    Program built = build(workshop_, source, options);
    if (!built.error) return built;
    const bool lacks_testlib = contains(*built.error, "testlib.h: No such file");
    throw Error(lacks_testlib ? msg::no_testlib() : msg::does_not_compile(gist(*built.error)));
  } catch (const Error& error) {
    note(file, error.text);
    return std::nullopt;
  }
}

const Program* Crew::program(const fs::path& file, Flags flags) {
  std::unique_lock all(mutex_);
  Part& part = parts_[{file, flags}];
  all.unlock();
  const std::lock_guard one(part.mutex);
  if (!part.tried) part.program = build_part(file, flags);
  part.tried = true;
  return part.program ? &*part.program : nullptr;
}

void Crew::prepare(const std::vector<fs::path>& files) {
  std::vector<fs::path> missing;
  {
    const std::lock_guard lock(mutex_);
    std::ranges::copy_if(files, std::back_inserter(missing), [&](const fs::path& file) {
      return !file.empty() && !parts_.contains({file, Flags::usual});
    });
  }
  find_first(0, missing.size(), workshop_.jobs, workshop_.stop,
             [&](std::size_t i, const Stop& /*stop*/) {
               program(missing[i]);
               return false;
             });
}

std::optional<Outcome> Crew::run(const fs::path& file, const Words& arguments,
                                 std::string_view input, const ScratchFiles& files, Flags flags) {
  const Program* built = program(file, flags);
  if (built == nullptr) return std::nullopt;
  // Generous, since it is the learner's program that is being timed.
  const Limits limits{std::max(10'000, 3 * problem_.limits.time_ms),
                      std::max(2048, problem_.limits.memory_mb)};
  Launch launch = built->launch(limits);
  launch.command.insert(launch.command.end(), arguments.begin(), arguments.end());
  launch.limits.output_bytes = largest_case;
  const auto sharing = workshop_.gate.together();
  Outcome outcome = run_process(launch, input, workshop_.stop, files);
  cpu_ms_ += outcome.cpu_ms;
  return outcome;
}

// Some references have undefined behaviour that their own judge's compiler let pass.
std::optional<Outcome> Crew::run_reference(const fs::path& file, std::string_view input) {
  auto outcome = run(file, {}, input);
  const bool crashed = outcome && outcome->signal != 0 && outcome->exceeded == Exceeded::nothing;
  if (!crashed || program(file)->language.family != "c") return outcome;
  auto again = run(file, {}, input, {}, Flags::unoptimised);
  if (!again || !again->clean()) return outcome;
  note(file, msg::needs_no_optimising(how_it_failed(file, *outcome)));
  return again;
}

Text Crew::how_it_failed(const fs::path& file, const Outcome& outcome) {
  if (outcome.exceeded != Exceeded::nothing) return msg::passed_a_limit();
  const Crash crash = read_crash(program(file)->language, outcome);
  const std::string name = printable(crash.name == "NZEC" ? crash.detail : crash.name);
  const std::string words = gist(outcome.errors);
  return contains(words, name) ? words : join({name, words}, ", ");
}

std::optional<std::string> Crew::generate(const fs::path& file, const std::string& seed) {
  auto outcome = run(file, seed.empty() ? Words() : Words{seed}, "");
  if (outcome && outcome->clean()) return std::move(outcome->output);
  if (outcome) note(file, msg::it_failed(how_it_failed(file, *outcome)));
  return std::nullopt;
}

std::optional<std::string> Crew::objection(const std::string& input) {
  const auto outcome =
      problem_.validator.empty() ? std::nullopt : run(problem_.validator, {}, input);
  if (!outcome || outcome->clean()) return std::nullopt;
  // Validators refuse by crashing too, but never for want of a module or a name.
  const std::string crash = read_crash(program(problem_.validator)->language, *outcome).name;
  if (crash == "ModuleNotFoundError" || crash == "ImportError" || crash == "NameError" ||
      crash == "ReferenceError" || crash == "MainClassNotFound") {
    validator_broke_ = true;
    note(problem_.validator, msg::it_failed(how_it_failed(problem_.validator, *outcome)));
  }
  return outcome->errors.empty() ? how_it_failed(problem_.validator, *outcome).en
                                 : gist(outcome->errors);
}

std::optional<std::string> Crew::admit(std::string& input) {
  if (!objection(input)) return std::nullopt;
  input = tidied(input);
  return objection(input);
}

const std::vector<fs::path>& Crew::disputes_of(const fs::path& reference) {
  std::unique_lock all(mutex_);
  Disputes& disputes = disputes_[reference];
  all.unlock();
  const std::lock_guard one(disputes.mutex);
  if (disputes.inputs) return *disputes.inputs;
  std::vector<fs::path> inputs;
  for (const auto& [source, test] : small_answered_cases(problem_)) {
    const auto outcome = run_reference(reference, test.input);
    if (!outcome || !outcome->clean() || same_words(test.answer, outcome->output) ||
        check(test, outcome->output))
      continue;
    note(reference, msg::contradicts(shown(source.answer.filename())));
    inputs.push_back(source.file);
  }
  return disputes.inputs.emplace(std::move(inputs));
}

bool Crew::is_disputed(const FixedCase& test) {
  return !problem_.references.empty() &&
         std::ranges::all_of(problem_.references, [&](const fs::path& reference) {
           return std::ranges::count(disputes_of(reference), test.file) > 0;
         });
}

std::optional<std::string> Crew::solve(const std::string& input, const std::string& origin) {
  const bool answers_may_differ = problem_.special_judge && problem_.checker.empty();
  for (const fs::path& file : problem_.references) {
    if (!answers_may_differ && !disputes_of(file).empty()) continue;
    auto outcome = run_reference(file, input);
    if (outcome && outcome->clean()) return std::move(outcome->output);
    if (outcome && !origin.empty())
      note(file, msg::failed_on(origin, how_it_failed(file, *outcome)));
  }
  return std::nullopt;
}

void Crew::blame_checker() {
  const std::lock_guard lock(mutex_);
  throw CheckerFailed(msg::cannot_go_on(notes_.at(problem_.checker)));
}

bool Crew::check(const Case& test, const std::string& output) {
  const fs::path& checker = problem_.checker;
  if (checker.empty())
    return problem_.tolerance ? close_enough(test.answer, output, *problem_.tolerance)
                              : same_output(test.answer, output);
  // Some checkers are strict about the whitespace that a judge ignores, even in the answer.
  const std::string given = tidied(output);
  const std::string right = tidied(test.answer);
  const auto outcome = run(checker, {"input", "output", "answer"}, "",
                           {{"input", test.input}, {"output", given}, {"answer", right}});
  if (outcome && outcome->clean()) return true;
  // An interpreter also exits with 1 when the checker itself crashes.
  const bool rejects = outcome && (outcome->exit_code == 1 || outcome->exit_code == 2) &&
                       outcome->exceeded == Exceeded::nothing &&
                       read_crash(program(checker)->language, *outcome).name == "NZEC";
  if (rejects) return false;
  if (outcome) note(checker, msg::it_failed(how_it_failed(checker, *outcome)));
  blame_checker();
}

bool Crew::accepts(const Case& test, const std::string& output) {
  if (check(test, output)) return true;
  if (problem_.checker.empty() || check(test, test.answer)) return false;
  // A stored answer may hold only what the checker needs, and not be an output itself.
  const auto own = solve(test.input);
  if (own ? check(test, *own) : !same_output(test.answer, output)) return false;
  note(problem_.checker, msg::rejects_the_answer());
  blame_checker();
}

void Crew::note(const fs::path& file, const Text& text) {
  const std::lock_guard lock(mutex_);
  const std::string name = shown(file.filename());
  notes_.emplace(file, file.parent_path() == problem_.folder ? msg::about_file(name, text)
                                                             : name + ": " + text);
}

std::vector<Text> Crew::notes() {
  const std::lock_guard lock(mutex_);
  std::vector<Text> all = problem_.notes;
  for (const auto& [file, text] : notes_) all.push_back(text);
  return all;
}

}  // namespace puri
