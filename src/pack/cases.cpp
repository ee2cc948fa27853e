#include "pack/cases.hpp"

#include <algorithm>

#include "pack/generator.hpp"
#include "pack/texts.hpp"
#include "pack/validator.hpp"

namespace puri {
namespace {

using Origin = PackCases::Origin;

constexpr std::size_t most_kept_bytes = 64 << 20;

// Some faults show on one random case in a hundred, and some references take seconds for each.
constexpr std::size_t usual_generated_cases = 300;
constexpr std::size_t least_generated_cases = 10;
constexpr std::int64_t most_generating_ms = 10'000;

std::vector<Origin> origins_of(const ProblemFiles& files) {
  if (files.output_only) {
    return files.references.empty() ? std::vector<Origin>()
                                    : std::vector<Origin>{{{}, CaseKind::sample}};
  }
  std::vector<Origin> origins;
  for (const FixedCase& test : files.fixed)
    origins.push_back({test, is_sample(test) ? CaseKind::sample : CaseKind::fixed});
  const std::size_t count =
      files.generators.empty() ? 0 : files.generated_cases.value_or(usual_generated_cases);
  const std::size_t least = std::max(least_generated_cases, files.generators.size());
  for (std::uint64_t seed = 1; seed <= count; ++seed) {
    origins.push_back({{recipe_for(files, seed).file},
                       CaseKind::generated,
                       seed,
                       !files.generated_cases && seed > least});
  }
  for (const FixedCase& test : files.single_generators)
    origins.push_back({test, CaseKind::generated});
  return origins;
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

}  // namespace

PackCases::PackCases(const PackPrograms& programs, const References& references)
    : programs_(programs), references_(references), origins_(origins_of(programs.files)) {}

Reply<Case> PackCases::make_case(const Origin& origin, const RunContext& context) const {
  const ProblemFiles& files = programs_.files;
  const auto& [file, answer_file] = origin.source;
  const fs::path reference = files.references.empty() ? "" : files.references.front();
  programs_.prepare(
      {files.validator, files.checker, reference, origin.kind == CaseKind::generated ? file : ""},
      context);

  Reply<std::string> input = valid_input(programs_, origin, context);
  if (!input.ok()) return input;
  if (!answer_file.empty()) {
    const Response trust = after(input.caveats, references_.vouch_for(origin.source, context));
    if (!trust.ok()) return trust;
    return {{std::move(input.value), read_case_file(answer_file, largest_fixed_case), origin.kind},
            trust.caveats};
  }
  if (reference.empty()) return {{std::move(input.value), "", CaseKind::unanswered}, input.caveats};
  const std::string name =
      shown(file.filename()) + (origin.seed ? " " + std::to_string(*origin.seed) : "");
  Reply<std::string> answer = after(input.caveats, references_.answer(input.value, name, context));
  if (!answer.ok()) return answer;
  return {{std::move(input.value), std::move(answer.value), origin.kind}, answer.caveats};
}

Reply<Case> PackCases::case_at(std::size_t index, const RunContext& context) const {
  std::unique_lock lock(mutex_);
  if (const auto known = made_.find(index); known != made_.end()) return known->second;
  const Origin& origin = origins_.at(index);
  if (origin.seed && !first_seed_ms_) first_seed_ms_ = programs_.cpu_ms();
  if (origin.spare && programs_.cpu_ms() - *first_seed_ms_ > most_generating_ms) return rejected();
  lock.unlock();

  Reply<Case> test = broken();
  try {
    test = make_case(origin, context);
  } catch (const UsageError& unreadable) {
    test.caveats = {flaw_in(programs_.files, origin.source.file, unreadable.text)};
  }
  lock.lock();
  const std::size_t bytes = test.value.input.size() + test.value.answer.size();
  if (kept_bytes_ + bytes <= most_kept_bytes && made_.emplace(index, test).second)
    kept_bytes_ += bytes;
  return test;
}

}  // namespace puri
