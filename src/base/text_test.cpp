#include "base/text.hpp"

#include <gtest/gtest.h>

namespace puri {
namespace {

Text filled(const char* en, const char* ko, const Text& value) {
  return fill_in(en, ko, {{"x", &value}});
}

TEST(Text, WordsAgreeWithTheirValue) {
  EXPECT_EQ(filled("{x:move/moves}", "{x:이/가}", 1).en, "1 move");
  EXPECT_EQ(filled("{x:move/moves}", "{x:이/가}", 21).en, "21 moves");
  const std::vector<std::array<const char*, 3>> particles{
      {"{x:이/가}", "10", "10이"},       {"{x:이/가}", "'2'", "'2'가"},
      {"{x:은/는}", "행렬", "행렬은"},   {"{x:을/를}", "K", "K를"},
      {"{x:으로/로}", "7", "7로"},       {"{x:으로/로}", "3", "3으로"},
      {"{x:이/가}", "'?'", "'?'이(가)"},
  };
  for (const auto& [pattern, value, expected] : particles) {
    EXPECT_EQ(filled("{x}", pattern, value).ko, expected);
  }
}

TEST(Text, AValueIsNeverReadAsAPattern) { EXPECT_EQ(filled("{x}", "{x}", "{x}{").en, "{x}{"); }

TEST(Text, DigitsAreGroupedInThrees) {
  EXPECT_EQ(grouped(999), "999");
  EXPECT_EQ(grouped(-100000), "-100,000");
  EXPECT_EQ(grouped(1234567), "1,234,567");
}

}  // namespace
}  // namespace puri
