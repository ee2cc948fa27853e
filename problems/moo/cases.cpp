// Three letters in four are o, so a program that is lost mostly prints the right one. These cases
// stand on the boundaries and on the m's, where being off by one shows.

#include <algorithm>

#include "moo/engine/bounds.hpp"
#include "moo/judge_texts.hpp"
#include "moo/judging.hpp"

namespace puri::moo {
namespace {

constexpr std::int64_t most = official_positions.max;

// The j of the last m at or before n.
std::int64_t last_m_by(std::int64_t n) {
  std::int64_t j = (n - 1) / 4;
  while (position_of_m(j + 1) <= n) ++j;
  return j;
}

std::vector<std::string> formatted(const std::vector<std::int64_t>& positions, std::int64_t below) {
  std::vector<std::string> inputs;
  for (const std::int64_t n : positions) {
    if (n >= 1 && n < below) inputs.push_back(format(n));
  }
  return inputs;
}

}  // namespace

std::vector<std::string> cases(Random& random) {
  std::vector<std::int64_t> positions{most - 1, most, position_of_m(last_m_by(most))};
  for (std::int64_t n = 1; n <= length_of(2); ++n) positions.push_back(n);
  for (int k = 3; length_of(k - 1) < most; ++k) {
    const std::int64_t side = length_of(k - 1);
    // The ends of the three parts. The left part starts at 1, and the right ends the next left.
    positions.insert(positions.end(), {side, side + 1, side + k + 3, side + k + 4});
    // An m deep in the right part, and the letter before or after it.
    const std::int64_t m =
        position_of_m(last_m_by(random.between(side + k + 4, std::min(length_of(k), most))));
    positions.insert(positions.end(), {m, k % 2 == 0 ? m + 1 : m - 1});
    // Into the right part, then all the way left to a middle or all the way right.
    if (k <= 6 || k % 7 == 5)
      positions.insert(positions.end(), {side + k + 7, length_of(k) - 2, side + 2});
  }
  return formatted(positions, most + 1);
}

std::string probe(Random& random) {
  const int k = random.between(1, random.one_in(2) ? 6 : 26);
  const std::int64_t n = random.between<std::int64_t>(1, length_of(k));
  const std::int64_t m = position_of_m(last_m_by(n));
  return format(std::max<std::int64_t>(1, random.one_in(4)   ? n
                                          : random.one_in(2) ? m
                                                             : m + random.sign()));
}

std::vector<std::string> simplify(const std::string& clean) {
  constexpr std::int64_t all_tried = 130;
  const std::int64_t n = std::stoll(clean);
  std::vector<std::int64_t> positions;
  // The same place in a smaller copy of the sequence.
  std::int64_t within = n;
  for (int k = level_of(n); k > 0; --k) {
    if (within <= length_of(k - 1)) continue;
    if (within <= length_of(k - 1) + k + 3) break;
    within -= length_of(k - 1) + k + 3;
    positions.insert(positions.end(), {within, n - (length_of(k - 1) + k + 3)});
  }
  // A binary search, also among the m's alone, for a program that fails from some size on.
  for (std::int64_t step = n / 2; step > 0; step /= 2) {
    const std::int64_t m = position_of_m(last_m_by(n - step));
    positions.insert(positions.end(), {m, n - step});
  }
  for (std::int64_t small = 1; small <= all_tried; ++small) positions.push_back(small);
  return formatted(positions, n);
}

std::vector<InputFeature> features(const std::string& clean) {
  const std::int64_t n = std::stoll(clean);
  const int k = level_of(n);
  const std::int64_t into_middle = n - length_of(k - 1);
  return {{"N", n},
          InputFeature::fact(msg::is_length(), n == length_of(k)),
          InputFeature::fact(msg::starts_middle(), into_middle == 1),
          InputFeature::fact(msg::ends_middle(), into_middle == k + 3),
          InputFeature::fact(msg::starts_right(), into_middle == k + 4),
          InputFeature::fact(msg::lies_in_middle(), into_middle <= k + 3),
          InputFeature::fact(msg::lies_in_right(), into_middle > k + 3)};
}

}  // namespace puri::moo
