#include "inputs/shrink/simplify.hpp"

#include <algorithm>
#include <memory>
#include <span>

#include "inputs/shrink/steps.hpp"

namespace puri::inputs {
namespace {

// Coupled steps multiply with the others, so only the first few of each kind take part.
constexpr std::size_t most_coupled_fields = 2;
constexpr std::size_t most_raised_drops = 8;

using Field = std::vector<std::size_t>;

// What the steps refer to.
struct Subject {
  std::string input;
  Structure structure;
  /// The fields of numbers that are no counts: those with several, and those with one.
  std::vector<Field> columns;
  std::vector<std::size_t> lone_numbers;
  Field all_numbers;
};

void find_numbers(Subject& subject) {
  const std::vector<Scalar>& scalars = subject.structure.scalars;
  const auto is_plain = [&](std::size_t i) {
    return scalars[i].kind == Scalar::Kind::number && !scalars[i].is_count;
  };
  for (Field& field : subject.structure.fields) {
    std::erase_if(field, std::not_fn(is_plain));
    if (field.size() == 1) subject.lone_numbers.push_back(field.front());
    if (field.size() > 1) subject.columns.push_back(std::move(field));
  }
  for (std::size_t i = 0; i < scalars.size(); ++i) {
    if (is_plain(i)) subject.all_numbers.push_back(i);
  }
}

void raise_to_top(const Field& field, Draft& draft) {
  for (const std::size_t scalar : field) draft.set_number(scalar, INT64_MAX);
}

// A lone number keeps its distance from the sum of a field, or else its ratio to that.
void follow_sum(std::size_t lone, const Field& field, bool by_ratio, Draft& draft) {
  const std::vector<Scalar>& scalars = draft.structure.scalars;
  long double before = 0;
  long double after = 0;
  for (const std::size_t scalar : field) {
    before += scalars[scalar].number;
    if (!draft.dropped[scalar]) after += draft.numbers[scalar];
  }
  const Scalar& old = scalars[lone];
  const long double wanted =
      by_ratio && before != 0 ? old.number * after / before : old.number + after - before;
  draft.numbers[lone] =
      static_cast<std::int64_t>(std::clamp<long double>(wanted, old.bounds.low, old.bounds.high));
}

Step both(const Step& first, const Step& second) {
  return [=](Draft& draft) {
    first(draft);
    second(draft);
  };
}

// The first `drops` of the bold steps shorten a list.
std::vector<Step> couplings(const Subject& subject, const std::vector<Step>& bold,
                            std::size_t drops) {
  std::vector<Step> steps;
  // Fewer items may do if they are larger, as for an overflow.
  for (const Step& drop : std::span(bold).first(std::min(drops, most_raised_drops))) {
    for (const Field& field : subject.columns)
      steps.push_back(both(drop, [&field](Draft& draft) { raise_to_top(field, draft); }));
  }
  const auto first_few = [](const auto& all) {
    return std::span(all).first(std::min(all.size(), most_coupled_fields));
  };
  for (const Step& step : bold) {
    for (const std::size_t lone : first_few(subject.lone_numbers)) {
      for (const Field& field : first_few(subject.columns)) {
        for (const bool by_ratio : {false, true})
          steps.push_back(
              both(step, [=, &field](Draft& draft) { follow_sum(lone, field, by_ratio, draft); }));
      }
    }
  }
  return steps;
}

std::vector<Candidate> candidates_of(const std::shared_ptr<const Subject>& subject,
                                     std::vector<Step> steps) {
  std::vector<Candidate> candidates;
  candidates.reserve(steps.size());
  for (Step& each : steps) {
    candidates.emplace_back([subject, step = std::move(each)]() -> std::optional<std::string> {
      Draft draft(subject->structure);
      step(draft);
      std::optional<std::string> text = subject->structure.write(draft);
      // Always going down is what makes shrinking end.
      return text && is_simpler(*text, subject->input) ? text : std::nullopt;
    });
  }
  return candidates;
}

}  // namespace

Simpler simplify(Structure structure, const std::string& input) {
  const auto subject = std::make_shared<Subject>(Subject{input, std::move(structure)});
  find_numbers(*subject);
  std::vector<Step> bold;
  const auto add = [&](std::vector<Step> more) {
    std::ranges::move(more, std::back_inserter(bold));
  };
  for (const List& list : subject->structure.lists) add(list_steps(subject->structure, list));
  const std::size_t drops = bold.size();
  if (subject->all_numbers.size() > 1) add(levellings(subject->all_numbers));
  for (const Field& field : subject->columns) add(levellings(field));

  Simpler simpler{.fine = candidates_of(subject, value_steps(subject->structure))};
  if (!subject->structure.is_guessed)
    simpler.coupled = candidates_of(subject, couplings(*subject, bold, drops));
  simpler.bold = candidates_of(subject, std::move(bold));
  return simpler;
}

std::vector<Candidate> in_turn(std::vector<std::vector<Candidate>> lists) {
  std::vector<Candidate> all;
  for (std::vector<Candidate>& list : lists) std::ranges::move(list, std::back_inserter(all));
  return all;
}

}  // namespace puri::inputs
