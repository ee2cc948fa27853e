#include "repair/ranking.hpp"

#include <gmock/gmock.h>

namespace puri::repair {
namespace {

std::vector<std::size_t> lines_of_suspects(const std::vector<Suspect>& suspects) {
  std::vector<std::size_t> lines;
  lines.reserve(suspects.size());
  for (const Suspect& suspect : suspects) lines.push_back(suspect.line);
  return lines;
}

TEST(Ranking, NeverNamesABrace) {
  const Words source{"{", "if (a) {", "  b++;", "} else {", "", "  c++;", "});"};
  EXPECT_THAT(lines_of_suspects(on_lines_of_code({{1}, {7}, {5}, {3}, {9}}, source)),
              ::testing::ElementsAre(6, 3));
}

TEST(Ranking, FollowsTheDepartureAndLeavesOutGuesses) {
  EXPECT_THAT(lines_of_suspects(rank_lines(nullptr, {}, {}, {{3, 0.5}, {7, 1}, {9, 0.05}})),
              ::testing::ElementsAre(7, 3));
  EXPECT_THAT(lines_of_suspects(rank_lines(nullptr, {}, {}, {{3, 0.1}, {9, 0.05}})),
              ::testing::ElementsAre(3));
}

}  // namespace
}  // namespace puri::repair
