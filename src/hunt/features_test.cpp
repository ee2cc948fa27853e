#include "hunt/features.hpp"

#include <set>

#include "support/checks.hpp"

namespace puri::testing {
namespace {

hunt::Features features_of(std::int64_t runs, std::uint32_t distances = 0) {
  hunt::Features features;
  hunt::add_features({.counts = {{3, runs, distances}}}, 0, features);
  return features;
}

TEST(Features, TellSmallCountsApartAndGroupLargeOnes) {
  EXPECT_NE(features_of(10), features_of(11));
  EXPECT_EQ(features_of(1100), features_of(1101));
  EXPECT_NE(features_of(1100), features_of(2200));
}

TEST(Features, CountOnlyTheNearestMissOnEachSide) {
  EXPECT_EQ(features_of(1, 0b01'00'00), features_of(1, 0b01'00'01'00'00));
  EXPECT_NE(features_of(1, 0b01'00'00), features_of(1, 0b01'01'00));
  EXPECT_NE(features_of(1, 0b01'00'00), features_of(1, 0b10'00'00));
  EXPECT_NE(features_of(1, 0b01'00'00), features_of(1, 0b01'00'01));
}

// This is what bounds the memory of a long hunt.
TEST(Features, AreFewHoweverManyRunsThereAre) {
  std::set<hunt::Feature> all;
  for (std::int64_t n = 0; n < 20'000; ++n) {
    const hunt::Features features = features_of(n * n, static_cast<std::uint32_t>(n * n));
    all.insert(features.begin(), features.end());
    all.insert(hunt::feature_of_answer(std::to_string(n * n * n - 1000)));
    all.insert(hunt::feature_of_answer("word" + std::to_string(n)));
  }
  EXPECT_LT(all.size(), 400);
}

}  // namespace
}  // namespace puri::testing
