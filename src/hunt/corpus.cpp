#include "hunt/corpus.hpp"

#include <algorithm>
#include <limits>

namespace puri::hunt {
namespace {

// A parent is the best of so many. More would keep choosing the same few.
constexpr int compared = 6;

}  // namespace

Features Corpus::wanted(Features features) {
  // A feature that has come on so many inputs that were not valid most likely needs one.
  constexpr int most_invalid = 3;
  // A rare feature gets several inputs, since only some of them may lead further.
  constexpr std::size_t rare_one_in = 200;
  constexpr int most_kept_for_rare = 4;
  ++runs_;
  for (const Feature feature : features) ++tallies_[feature].seen;
  std::erase_if(features, [&](Feature feature) {
    const Tally& tally = tallies_[feature];
    const bool is_rare = rare_one_in * tally.seen < runs_;
    return tally.invalid >= most_invalid || tally.kept >= (is_rare ? most_kept_for_rare : 1);
  });
  return features;
}

void Corpus::keep(std::string input, Features features, std::int64_t steps) {
  for (const Feature feature : features) ++tallies_[feature].kept;
  kept_.push_back({std::move(input), std::move(features), steps});
}

void Corpus::note_invalid(const Features& features) {
  for (const Feature feature : features) ++tallies_[feature].invalid;
}

Words Corpus::inputs() const {
  Words inputs;
  for (const Kept& one : kept_) inputs.push_back(one.input);
  return inputs;
}

const std::string& Corpus::choose_long(Random& random) const {
  const std::string* longest = &kept_[random.below(kept_.size())].input;
  for (int turn = 1; turn < compared; ++turn) {
    const std::string& input = kept_[random.below(kept_.size())].input;
    if (input.size() > longest->size()) longest = &input;
  }
  return *longest;
}

// Of a few, the one whose rarest feature has had the least work. Its children make that less rare,
// so each has its turn.
const std::string& Corpus::choose_rare(Random& random) const {
  std::pair<double, std::size_t> best{std::numeric_limits<double>::max(), 0};
  for (int turn = 0; turn < compared; ++turn) {
    const std::size_t place = random.below(kept_.size());
    const auto cost = static_cast<double>(light_steps + kept_[place].steps);
    for (const Feature feature : kept_[place].features)
      best = std::min(best, {cost * static_cast<double>(tallies_.at(feature).seen), place});
  }
  return kept_[best.second].input;
}

}  // namespace puri::hunt
