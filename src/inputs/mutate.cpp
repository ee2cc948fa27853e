#include "inputs/mutate.hpp"

#include <algorithm>

#include "base/random.hpp"
#include "inputs/resize.hpp"

namespace puri::inputs {
namespace {

void mutate_word(std::string& word, Random& random) {
  if (word.empty()) return;
  const std::size_t from = random.below(word.size());
  const std::size_t to = random.below(word.size());
  switch (random.below(4)) {
    case 0:
      word[to] = word[from];
      break;
    case 1:
      std::swap(word[to], word[from]);
      break;
    case 2:
      word[to] = static_cast<char>(word[to] + random.sign());
      break;
    default:  // as a pair of brackets or a palindrome grows
      word.insert(to, word.substr(from, 1 + random.below(2)));
  }
}

// Mostly longer, since small inputs are where a search starts.
void resize(const List& list, Random& random, Draft& draft) {
  const std::size_t item = random.below(std::max<std::size_t>(list.length, 1));
  if (!random.one_in(4) || list.length <= list.least) return repeat_item(list, item, draft);
  const auto neighbour = static_cast<std::int64_t>(item > 0 ? item - 1 : 1);
  merge_items(
      list, Removal({{item, item + 1}}), [&](std::int64_t) { return neighbour; }, draft);
}

void copy(std::size_t from, std::size_t to, Draft& draft) {
  const Scalar& source = draft.structure.scalars[from];
  if (source.kind == Scalar::Kind::number) {
    draft.set_number(to, source.number);
  } else {
    draft.texts[to] = source.text;
  }
}

void change(std::size_t index, Random& random, Draft& draft) {
  const Scalar& scalar = draft.structure.scalars[index];
  if (scalar.choices != nullptr) {
    draft.texts[index] = (*scalar.choices)[random.below(scalar.choices->size())];
  } else if (scalar.kind == Scalar::Kind::number) {
    constexpr std::int64_t far = INT64_MAX / 2;
    const std::int64_t number = std::clamp(scalar.number, -far, far);
    const std::int64_t step = random.between(-3, 3);
    draft.set_number(index, step == 0 ? 2 * number : number + step);
  } else {
    mutate_word(draft.texts[index] = scalar.text, random);
  }
}

}  // namespace

std::optional<std::string> mutate(const Structure& structure, std::uint64_t seed) {
  const std::vector<Scalar>& scalars = structure.scalars;
  std::vector<std::size_t> free;
  for (std::size_t i = 0; i < scalars.size(); ++i) {
    if (scalars[i].kind != Scalar::Kind::mark && !scalars[i].is_count) free.push_back(i);
  }
  if (free.empty() && structure.lists.empty()) return std::nullopt;

  Random random(seed);
  Draft draft(structure);
  const std::size_t choice = random.below(free.size() + structure.lists.size());
  if (choice >= free.size()) {
    resize(structure.lists[choice - free.size()], random, draft);
    return structure.write(draft);
  }
  const std::size_t one = free[choice];
  const std::size_t other = free[random.below(free.size())];
  if (scalars[one].kind == scalars[other].kind && random.one_in(2)) {
    copy(other, one, draft);
    if (random.one_in(2)) copy(one, other, draft);
  } else {
    change(one, random, draft);
  }
  return structure.write(draft);
}

}  // namespace puri::inputs
