#include "pack/supply.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "base/strings.hpp"
#include "pack/texts.hpp"

namespace puri {
namespace {

using Origin = Supply::Origin;

constexpr std::size_t largest_fixed_case = 32 << 20;
constexpr std::size_t most_kept_bytes = 64 << 20;

// Some faults show on one random case in a hundred, and some references take seconds for each.
constexpr std::size_t usual_generated_cases = 300;
constexpr std::size_t least_generated_cases = 10;
constexpr std::int64_t most_generating_ms = 10'000;

std::vector<Origin> origins_of(const PackProblem& problem) {
  if (problem.output_only) {
    return problem.references.empty() ? std::vector<Origin>()
                                      : std::vector<Origin>{{{}, CaseKind::sample}};
  }
  std::vector<Origin> origins;
  for (const FixedCase& test : problem.fixed)
    origins.push_back({test, is_sample(test) ? CaseKind::sample : CaseKind::fixed});
  const std::size_t generators = problem.generators.size();
  const std::size_t count =
      generators == 0 ? 0 : problem.generated_cases.value_or(usual_generated_cases);
  for (std::size_t i = 0; i < count; ++i) {
    origins.push_back(
        {{problem.generators[i % generators]},
         CaseKind::generated,
         std::to_string(i / generators + 1),
         !problem.generated_cases && i >= std::max(least_generated_cases, generators)});
  }
  for (const FixedCase& test : problem.single_generators)
    origins.push_back({test, CaseKind::generated});
  return origins;
}

std::optional<std::string> valid_input(Crew& crew, const Origin& origin) {
  const fs::path& file = origin.source.file;
  if (file.empty()) return "";
  auto input = origin.kind == CaseKind::generated ? crew.generate(file, origin.seed)
                                                  : read_case_file(file, largest_fixed_case);
  if (!input) return std::nullopt;
  if (contains(*input, "\r\n")) input = replace_all(*input, "\r\n", "\n");
  const auto objection = crew.admit(*input);
  if (!objection) return input;
  if (crew.validator_broke()) return std::nullopt;
  crew.note(file, origin.seed.empty() ? msg::invalid_case(*objection)
                                      : msg::invalid_seed(origin.seed, *objection));
  return std::nullopt;
}

std::optional<Case> make_case(Crew& crew, const Origin& origin) {
  const PackProblem& problem = crew.problem();
  const auto& [file, answer_file] = origin.source;
  const fs::path reference = problem.references.empty() ? "" : problem.references.front();
  crew.prepare({problem.validator, problem.checker, reference,
                origin.kind == CaseKind::generated ? file : ""});

  auto input = valid_input(crew, origin);
  if (!input || (!answer_file.empty() && crew.is_disputed(origin.source))) return std::nullopt;
  if (!answer_file.empty())
    return Case{std::move(*input), read_case_file(answer_file, largest_fixed_case), origin.kind};
  if (reference.empty()) return Case{std::move(*input), "", CaseKind::unanswered};
  auto answer =
      crew.solve(*input, shown(file.filename()) + (origin.seed.empty() ? "" : " " + origin.seed));
  if (!answer) return std::nullopt;
  return Case{std::move(*input), std::move(*answer), origin.kind};
}

}  // namespace

Supply::Supply(Crew& crew) : crew_(crew), origins_(origins_of(crew.problem())) {}

std::optional<Case> Supply::case_at(std::size_t index) {
  std::unique_lock lock(mutex_);
  if (const auto known = made_.find(index); known != made_.end()) return known->second;
  const Origin& origin = origins_.at(index);
  if (!origin.seed.empty() && !first_seed_ms_) first_seed_ms_ = crew_.cpu_ms();
  if (origin.spare && crew_.cpu_ms() - *first_seed_ms_ > most_generating_ms) return std::nullopt;
  lock.unlock();

  std::optional<Case> test;
  try {
    test = make_case(crew_, origin);
  } catch (const UsageError& unreadable) {
    crew_.note(origin.source.file, unreadable.text);
  }
  lock.lock();
  const std::size_t bytes = test ? test->input.size() + test->answer.size() : 0;
  if (kept_bytes_ + bytes <= most_kept_bytes && made_.emplace(index, test).second)
    kept_bytes_ += bytes;
  return test;
}

}  // namespace puri
