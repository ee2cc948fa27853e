#include "problems/pack/cases.hpp"

#include <algorithm>
#include <array>

#include "inputs/format/syntax.hpp"
#include "problems/pack/checker.hpp"
#include "problems/pack/generator.hpp"
#include "problems/pack/texts.hpp"
#include "problems/pack/validator.hpp"

namespace puri {
namespace {

// Where one case comes from.
struct Origin {
  FixedCase source;
  CaseKind kind;
  /// A file, or a single generator, has none.
  std::optional<std::uint64_t> seed;
};

// Some faults show on one random case in a hundred, and some references take seconds for each.
constexpr std::size_t usual_generated_cases = 300;
constexpr std::size_t least_generated_cases = 10;
constexpr std::array<std::uint64_t, 7> round_seed_counts{
    10, 20, 40, 80, 150, 220, usual_generated_cases};
// The seed at which making cases had become too costly, if it did.
constexpr const char* seed_limit_fact = "seed limit";

// If this many seeds have given no case, the rest will give none either.
constexpr std::size_t hopeless_seeds = 30;

std::size_t seed_count(const ProblemFiles& files) {
  return files.generators.empty() ? 0 : files.generated_cases.value_or(usual_generated_cases);
}

Origin origin_at(const ProblemFiles& files, std::size_t index) {
  if (files.output_only) return {{}, CaseKind::sample};
  if (index < files.fixed.size())
    return {files.fixed[index], is_sample(files.fixed[index]) ? CaseKind::sample : CaseKind::fixed};
  const std::uint64_t seed = index - files.fixed.size() + 1;
  if (seed <= seed_count(files)) return {{recipe_for(files, seed).file}, CaseKind::generated, seed};
  return {files.single_generators.at(seed - seed_count(files) - 1), CaseKind::generated};
}

bool is_full_size(const ProblemFiles& files, const Origin& origin) {
  // A problem with no input has only one size.
  return files.output_only || origin.source.file.filename().string().starts_with("singlegen_full");
}

std::string name_of(const Origin& origin) {
  return shown(origin.source.file.filename()) +
         (origin.seed ? " " + std::to_string(*origin.seed) : "");
}

Reply<std::string> valid_input(const PackPrograms& programs, const Origin& origin,
                               const RunContext& context) {
  const fs::path& file = origin.source.file;
  if (file.empty()) return std::string();
  Reply<std::string> made = origin.kind == CaseKind::generated
                                ? generate_input(programs, {file, origin.seed}, context)
                                : read_case_file(file, largest_fixed_case);
  if (!made.ok()) return made;
  Reply<std::string> input = admit(programs, std::move(made.value), context);
  if (input.status != Status::rejected) return input;
  return broken({flaw_in(programs.files, file,
                         origin.seed ? msg::invalid_seed(*origin.seed, input.reason)
                                     : msg::invalid_case(input.reason))});
}

Reply<Case> make_case(const PackPrograms& programs, const References& references,
                      const Origin& origin, const RunContext& context) {
  const ProblemFiles& files = programs.files;
  const fs::path& file = origin.source.file;
  const fs::path& answer_file = origin.source.answer;
  const fs::path reference = files.references.empty() ? "" : files.references.front();
  if (answer_file.empty() && !reference.empty()) {
    if (Response built = references.any_builds(context); !built.ok()) return built;
  }
  programs.prepare(
      {files.validator, files.checker, reference, origin.kind == CaseKind::generated ? file : ""},
      context);

  Reply<std::string> input = valid_input(programs, origin, context);
  if (!input.ok()) return input;
  const bool is_full = is_full_size(files, origin);
  if (!answer_file.empty()) {
    const Response trust = after(input.caveats, references.vouch_for(origin.source, context));
    if (!trust.ok()) return trust;
    std::string answer = read_case_file(answer_file, largest_fixed_case);
    if (programs.parameters() && !reference.empty() && formats::integer_in(trim(answer))) {
      const Reply<std::string> own = references.hurried_answer(input.value, context);
      if (own.ok() && only_adds_quotes(own.value, answer)) answer = own.value;
    }
    return {{std::move(input.value), std::move(answer), origin.kind, is_full}, trust.caveats};
  }
  if (reference.empty()) return {{std::move(input.value), "", CaseKind::unanswered}, input.caveats};
  Reply<std::string> answer =
      after(input.caveats, references.answer(input.value, name_of(origin), context));
  if (!answer.ok()) return answer;
  return {{std::move(input.value), std::move(answer.value), origin.kind, is_full}, answer.caveats};
}

}  // namespace

std::size_t PackCases::count() const {
  const ProblemFiles& files = programs_.files;
  if (files.output_only) return files.references.empty() ? 0 : 1;
  return files.fixed.size() + seed_count(files) + files.single_generators.size();
}

std::size_t PackCases::sample_count() const {
  return programs_.files.output_only ? count()
                                     : std::ranges::count_if(programs_.files.fixed, is_sample);
}

bool PackCases::is_worth_making(std::uint64_t seed, const Stop& stop) const {
  const ProblemFiles& files = programs_.files;
  if (good_seeds_ == 0 && bad_seeds_ >= hopeless_seeds * files.generators.size()) return false;
  if (!has_sought_limit_) {
    // Without this, each judgement would add as many cases again.
    if (const auto limit = stored_.fact(seed_limit_fact, stop)) seed_limit_ = std::stoull(*limit);
    has_sought_limit_ = true;
  }
  if (files.generated_cases || seed <= std::max(least_generated_cases, files.generators.size()))
    return true;
  if (!seed_limit_ && spent_ms_ > budget_ms_) {
    // A round number, so that it does not depend on which thread has come to ask.
    seed_limit_ = 1 + *std::ranges::lower_bound(round_seed_counts, seed - 1);
    if (bad_seeds_ == 0) stored_.set_fact(seed_limit_fact, std::to_string(*seed_limit_), stop);
  }
  return !seed_limit_ || seed < *seed_limit_;
}

void PackCases::keep(std::size_t index, const Reply<Case>& test) const {
  constexpr std::size_t most_kept = 2000;
  if (kept_.size() >= most_kept || kept_.contains(index)) return;
  const auto input = spool_.put(test.value.input);
  const auto answer = input ? spool_.put(test.value.answer) : std::nullopt;
  if (answer)
    kept_[index] = {test.status, test.value.kind, test.value.full_size,
                    *input,      *answer,         test.caveats};
}

Reply<Case> PackCases::case_at(std::size_t index, const RunContext& context) const {
  Reply<Case> test = obtain(index, context);
  const FixedCase source = origin_at(programs_.files, index).source;
  test.value.has_stored_answer = !source.answer.empty();
  // What is shrunk from one of the course's stored cases is as sure as they are.
  if (source.answer.empty() || !programs_.files.has_proven_references)
    test.value.source = shown(source.file.filename());
  return test;
}

Reply<Case> PackCases::obtain(std::size_t index, const RunContext& context) const {
  std::unique_lock lock(mutex_);
  if (const auto known = kept_.find(index); known != kept_.end()) {
    const Kept& kept = known->second;
    Reply<Case> test({spool_.get(kept.input), spool_.get(kept.answer), kept.kind, kept.full_size},
                     kept.caveats);
    test.status = kept.status;
    return test;
  }
  const Origin origin = origin_at(programs_.files, index);
  if (origin.seed && !is_worth_making(*origin.seed, context.stop)) {
    if (!seed_limit_) return rejected();
    return broken({{.part = "seed limit",
                    .text = msg::few_seeds(*seed_limit_ - 1, usual_generated_cases),
                    .id = ids::few_generated_cases,
                    .is_flaw = false}});
  }
  lock.unlock();

  const PackCost cost;
  const auto make = [&]() -> Reply<Case> {
    try {
      return make_case(programs_, references_, origin, context);
    } catch (const UsageError& unreadable) {
      return broken({flaw_in(programs_.files, origin.source.file, unreadable.text)});
    }
  };
  // A case whose input and answer are both files is as quick to read from those.
  const bool is_storable = origin.kind == CaseKind::generated || origin.source.answer.empty();
  const std::string name = name_of(origin);
  const std::string family = origin.seed ? origin.source.file : "";
  auto found = is_storable ? stored_.find(name, family, make, context.stop) : std::nullopt;
  Reply<Case> test = found ? Reply<Case>(std::move(*found)) : make();
  const bool is_stored = found || (is_storable && stored_.add(name, test, context.stop));

  lock.lock();
  if (origin.seed) {
    if (test.ok()) {
      ++good_seeds_;
    } else {
      ++bad_seeds_;
    }
    spent_ms_ += cost.cpu_ms();
  }
  if (!is_stored) keep(index, test);
  return test;
}

}  // namespace puri
