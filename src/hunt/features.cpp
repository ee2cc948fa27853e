#include "hunt/features.hpp"

#include <algorithm>
#include <bit>

#include "inputs/values/draws.hpp"

namespace puri::hunt {
namespace {

using inputs::mix;

// Small counts are each their own, since a fault is often at one of them. Larger ones go by halves
// of a doubling.
std::uint64_t class_of(std::uint64_t count) {
  constexpr std::uint64_t most_exact = 12;
  if (count <= most_exact) return count;
  const auto digits = static_cast<std::uint64_t>(std::bit_width(count));
  return most_exact + 2 * digits + (count >> (digits - 2) & 1U);
}

// Far coarser than the kind of answer. It tells 0, -1 and most pairs of words from each other, and
// from any other number.
std::uint64_t outcome_of(std::string_view output) {
  const std::string_view first = take_word(output);
  if (first.empty() || (first[0] >= '1' && first[0] <= '9')) return 0;
  return static_cast<unsigned char>(first[0]) % 8 + 1;
}

}  // namespace

void add_features(const Behaviour& run, std::uint64_t owner, Features& features) {
  constexpr std::uint64_t first_distance = 1000;
  // The bits for distances below 8.
  constexpr int near_bits = 8;
  const std::uint64_t outcome = outcome_of(run.output);
  for (const auto& [line, runs, distances] : run.counts) {
    const std::uint64_t site = mix(owner, line);
    features.push_back(mix(site, class_of(runs)));
    // Of all its distances, equality and the least on either side tell how near a miss it was.
    for (const std::uint32_t side : {0x1U, 0x5555'5554U, 0xAAAA'AAAAU}) {
      const int nearest = std::countr_zero(distances & side);
      const Feature miss = mix(site + side, first_distance + nearest);
      // A search that nearly gives up and then succeeds is another case than one that fails.
      features.push_back(nearest < near_bits ? mix(miss, outcome) : miss);
    }
  }
}

Feature feature_of_answer(std::string_view answer) {
  constexpr std::uint64_t kinds_of_word = 64;
  const std::uint64_t size = std::bit_width(count_words(answer));
  const std::string first(take_word(answer));
  char* end = nullptr;
  const std::int64_t number = std::strtoll(first.c_str(), &end, 10);
  if (end == first.c_str()) return mix(size, ~(std::hash<std::string>()(first) % kinds_of_word));
  return mix(size,
             number < 0 ? ~std::uint64_t{0} << 8U | class_of(-(number + 1)) : class_of(number));
}

void Extremes::add(const Behaviour& run) {
  for (const auto& [line, runs, distances] : run.counts) {
    repair::LineCount& most = lines_[line];
    most = {line, std::max(most.runs, runs), most.distances | distances};
  }
}

repair::LineCount Extremes::at(std::size_t line) const {
  const auto found = lines_.find(line);
  return found == lines_.end() ? repair::LineCount() : found->second;
}

}  // namespace puri::hunt
