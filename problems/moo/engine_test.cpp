#include <puri/moo.hpp>

#include <gmpxx.h>

#include "support/checks.hpp"

namespace puri::moo {
namespace {

TEST(Moo, EqualsTheLiteralString) {
  const auto oracle = testing::problem_with_id("5904").oracle;
  std::string sequence = "moo";
  for (std::size_t k = 1; sequence.size() < 100'000; ++k) {
    sequence += "m" + std::string(k + 2, 'o') + sequence;
  }
  for (std::size_t n = 1; n <= 100'000; ++n) {
    ASSERT_EQ(letter(n), sequence[n - 1]) << n;
    if (n <= 10'000) {
      ASSERT_EQ(oracle(std::to_string(n)).front(), sequence[n - 1]) << n;
    }
  }
}

TEST(Moo, EqualsTheOracleAroundEveryMiddleOfHugeLevels) {
  const auto oracle = testing::problem_with_id("5904").oracle;
  for (const int k : {29, 30, 31, 32, 33, 34, 60, 61, 62, 63, 64, 65, 200}) {
    const mpz_class length = (mpz_class(1) << (k + 3)) - k - 5;
    for (int offset = -40; offset <= k + 40; ++offset) {
      const std::string n = mpz_class(length + offset).get_str();
      ASSERT_EQ(letter(n), oracle(n).front()) << n;
    }
  }
  Random random(1);
  for (int round = 0; round < 300; ++round) {
    const std::string n = mpz_class("1" + random.binary(random.below(900)), 2).get_str();
    ASSERT_EQ(solve("moo", n), oracle(n)) << n;
  }
}

TEST(Moo, TakesAMillionDigits) {
  const int k = 3'321'924;
  const mpz_class first_of_middle = (mpz_class(1) << (k + 3)) - k - 4;
  ASSERT_EQ(first_of_middle.get_str().size(), 1'000'000);
  EXPECT_EQ(solve("moo", first_of_middle.get_str()), "m");
  EXPECT_EQ(solve("moo", mpz_class(first_of_middle + 1).get_str()), "o");
}

TEST(Moo, TheTypedFunctionsCheckTheirConstraints) {
  EXPECT_EQ(letter("011"), 'm');
  EXPECT_THROW((void)letter(std::uint64_t{0}), std::invalid_argument);
  for (const char* bad : {"", "1 2", "-1"}) EXPECT_THROW((void)letter(bad), std::invalid_argument);
}

}  // namespace
}  // namespace puri::moo
