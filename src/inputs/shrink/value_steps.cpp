#include <algorithm>
#include <cctype>
#include <set>

#include "inputs/resize.hpp"
#include "inputs/shrink/steps.hpp"

namespace puri::inputs {
namespace {

// Each value has tens of steps, so only those at the two ends of a long input get any. Those in
// between come within reach as it shrinks.
constexpr std::size_t refined_at_start = 100;
constexpr std::size_t refined_at_end = 20;
constexpr std::size_t most_words_shortened = 30;
// A longer word is changed in runs of characters, and not one by one.
constexpr std::size_t short_word = 40;

void add_text(std::size_t scalar, std::string text, const Scalar& old, std::vector<Step>& steps) {
  if (is_simpler(text, std::string(old.text)))
    steps.emplace_back(
        [scalar, plainer = std::move(text)](Draft& draft) { draft.texts[scalar] = plainer; });
}

void add_shorter_words(std::size_t scalar, std::size_t length, std::vector<Step>& steps) {
  std::vector<Run> runs = runs_to_drop(length, short_word);
  if (length > 0) runs.insert(runs.begin(), {{0, length}, {1, length}, {0, length - 1}});
  // Every pair of neighbours too, for strings that must stay balanced.
  for (std::size_t at = 1; length <= 100 && at + 2 <= length; at += 2) runs.push_back({at, at + 2});
  for (const Run run : runs)
    steps.emplace_back(
        [=](Draft& draft) { draft.texts[scalar] = without(draft.text_of(scalar), run); });
}

void add_lower_numbers(std::size_t scalar, const Scalar& old, std::vector<Step>& steps) {
  const std::int64_t number = std::max(old.number, -INT64_MAX);
  std::vector<std::int64_t> others{0, 1, -1, 2, -number, number / 10};
  for (std::int64_t step = number / 2; step != 0; step /= 2) others.push_back(number - step);
  for (const std::int64_t other : others) {
    if (is_simpler(std::to_string(old.bounds.clamp(other)), std::to_string(number)))
      steps.emplace_back([=](Draft& draft) { draft.set_number(scalar, other); });
  }
}

// `least` is the least character of all the words, which is sure to be allowed somewhere.
void add_plainer_words(std::size_t scalar, std::string_view word, char least,
                       std::vector<Step>& steps) {
  if (word.empty()) return;
  std::set<char> letters{least, std::ranges::min(word)};
  for (const unsigned char letter : word.substr(0, short_word)) {
    if (std::islower(letter) != 0) letters.insert({'a', 'b'});
    if (std::isupper(letter) != 0) letters.insert('A');
    if (std::isdigit(letter) != 0) letters.insert('0');
  }
  std::vector<Run> runs{{0, word.size()}};
  if (word.size() > short_word)
    std::ranges::copy(runs_to_drop(word.size()), std::back_inserter(runs));
  for (std::size_t at = 0; at < std::min(word.size(), short_word); ++at)
    runs.push_back({at, at + 1});
  for (const Run run : runs) {
    for (const char letter : letters) {
      const std::size_t changed = word.find_first_not_of(letter, run.begin);
      if (changed >= run.end || word[changed] < letter) continue;
      steps.emplace_back([=](Draft& draft) {
        draft.texts[scalar] =
            draft.text_of(scalar).replace(run.begin, run.size(), run.size(), letter);
      });
    }
  }
}

std::vector<std::size_t> scalars_to_refine(const Structure& structure) {
  std::vector<std::size_t> chosen;
  for (std::size_t i = 0; i < structure.scalars.size(); ++i) {
    const Scalar& scalar = structure.scalars[i];
    if (scalar.kind != Scalar::Kind::mark && (!scalar.is_count || structure.is_guessed))
      chosen.push_back(i);
  }
  if (chosen.size() > refined_at_start + refined_at_end)
    chosen.erase(chosen.begin() + refined_at_start, chosen.end() - refined_at_end);
  return chosen;
}

}  // namespace

std::vector<Step> levellings(const std::vector<std::size_t>& numbers) {
  std::vector<Step> steps;
  const auto add = [&](std::int64_t (*lower)(std::int64_t)) {
    steps.emplace_back([&numbers, lower](Draft& draft) {
      for (const std::size_t scalar : numbers)
        draft.set_number(scalar, lower(draft.numbers[scalar]));
    });
  };
  add([](std::int64_t) -> std::int64_t { return 0; });
  add([](std::int64_t) -> std::int64_t { return 1; });
  steps.emplace_back([&numbers](Draft& draft) { rank(numbers, 1, draft); });
  add([](std::int64_t number) { return number / 1000; });
  add([](std::int64_t number) { return number / 10; });
  add([](std::int64_t number) { return number / 2; });
  add([](std::int64_t number) { return number - number / 2; });
  return steps;
}

std::vector<Step> value_steps(const Structure& structure) {
  const std::vector<std::size_t> chosen = scalars_to_refine(structure);
  std::vector<Step> steps;
  std::size_t shortened = 0;
  char least = '~';
  for (const std::size_t index : chosen) {
    const Scalar& scalar = structure.scalars[index];
    const bool is_word = scalar.kind == Scalar::Kind::word && scalar.choices == nullptr;
    if (is_word && !scalar.text.empty()) least = std::min(least, std::ranges::min(scalar.text));
    // What is guessed to be a number may be a string of digits.
    const bool may_be_word = is_word || (structure.is_guessed && scalar.text.size() > 1);
    if (may_be_word && shortened++ < most_words_shortened)
      add_shorter_words(index, scalar.text.size(), steps);
  }
  for (const std::size_t index : chosen) {
    const Scalar& scalar = structure.scalars[index];
    if (scalar.choices != nullptr) {
      for (const std::string& choice : *scalar.choices) add_text(index, choice, scalar, steps);
    } else if (scalar.kind == Scalar::Kind::number) {
      add_lower_numbers(index, scalar, steps);
    } else {
      add_plainer_words(index, scalar.text, least, steps);
    }
  }
  return steps;
}

}  // namespace puri::inputs
