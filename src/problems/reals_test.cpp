#include "problems/reals.hpp"

#include <gtest/gtest.h>

#include "problems/answers.hpp"
#include "problems/site.hpp"
#include "program/decimals.hpp"
#include "support/languages.hpp"

namespace puri::testing {
namespace {

TEST(Reals, OnlyNumbersMayDifferAndNeverTwoIntegers) {
  EXPECT_EQ(differing_reals("avg: 2.50% (3)\n", "avg: 2.5% (3)").value().at(0).actual, "2.5");
  EXPECT_EQ(differing_reals("-1e-07 0.5", "-0.0000001 0.5").value().size(), 1);
  for (const auto& [expected, actual] :
       std::vector<std::pair<std::string, std::string>>{{"1000000007 0.5", "1000000008 0.5"},
                                                        {"a 0.5", "b 0.50"},
                                                        {"0.5", "0.5 0.5"},
                                                        {"10.0.1.10", "10.0.1.1"},
                                                        {"v1.10", "v1.1"},
                                                        {"0.5", "nan"}})
    EXPECT_FALSE(differing_reals(expected, actual)) << expected;
}

TEST(Reals, AFewFixedDecimalsAreExactAndAnIntegerStaysOne) {
  EXPECT_TRUE(style_of({"0.50\n", "3.14\n"}).is_exact());
  EXPECT_FALSE(style_of({"0.500000\n", "3.141593\n"}).is_exact());
  EXPECT_FALSE(style_of({"2.5\n"}).is_exact());
  EXPECT_FALSE(style_of({"0.50\n", "0.3333\n"}).is_exact());
  EXPECT_TRUE(is_near({0, "3", "3.000"}, style_of({"3", "2.5"})));
  EXPECT_FALSE(is_near({0, "3", "3.0"}, style_of({"3", "4"})));
  EXPECT_FALSE(is_near({0, "3", "3.0"}, style_of({"3 2.0", "4 0.25"})));
  EXPECT_FALSE(is_near({0, "1.0", "1.00001"}, {}));
}

TEST(Reals, OnlyANumberThatWasRoundedForgivesWhatRoundsToIt) {
  EXPECT_TRUE(rounds_to_expected({0, "1.414", "1.41421356"}, {.decimals = 3}));
  EXPECT_FALSE(rounds_to_expected({0, "1.414", "1.4146"}, {.decimals = 3}));
  EXPECT_TRUE(rounds_to_expected({0, "123.457", "123.456789"}, {}));
  EXPECT_TRUE(rounds_to_expected({0, "1.23457e+06", "1234567.5"}, {}));
  EXPECT_FALSE(rounds_to_expected({0, "0.5", "0.54"}, {}));
}

TEST(Reals, ASourceIsMadeToShowMoreDecimals) {
  EXPECT_EQ(with_more_decimals(testing::source_in(
                "a.cpp", R"(printf("%.2lf %5.1f%% v1.2f", a); cout << setprecision(3);)")),
            R"(printf("%.8lf %5.7f%% v1.2f", a); cout << setprecision(9);)");
  EXPECT_EQ(with_more_decimals(testing::source_in(
                "a.py", "print(f'{a:.4f}', round(f(b, 1), 2), round(c), format(d, '.1f'))")),
            "print(f'{a:.10f}', round(f(b, 1), 8), round(c), format(d, '.7f'))");
}

TEST(Answers, ManyNoesAreOneAnswerButAnotherOrderIsNot) {
  EXPECT_EQ(gist_of_answer("#1 NO\n#2 NO\n"), gist_of_answer("Case 1: NO\n"));
  EXPECT_EQ(gist_of_answer("[0,0,0]\n"), gist_of_answer("[0]\n"));
  EXPECT_NE(gist_of_answer("1 2 3\n"), gist_of_answer("3 1 2\n"));
}

TEST(Sites, AreKnownByTheirLinkOrTheirId) {
  EXPECT_EQ(site_of("a", "https://m1.codeforces.com/contest/2/problem/A"), Site::codeforces);
  EXPECT_EQ(site_of("swea-1204", ""), Site::swea);
  EXPECT_EQ(site_of("cf-2a", "https://example.org/codeforces.com"), Site::unknown);
}

}  // namespace
}  // namespace puri::testing
