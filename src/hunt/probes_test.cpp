#include "hunt/probes.hpp"

#include "support/checks.hpp"
#include "support/languages.hpp"

namespace puri::testing {
namespace {

std::string watched(const std::string& file, const std::string& code) {
  return hunt::with_comparisons_watched(syntax::Tree(code, grammar_of(file)),
                                        language_of(file).support->hunting);
}

TEST(Probes, TellBothSidesOfAComparisonThatDecides) {
  EXPECT_EQ(watched("a.py", "n = 1\nif n + 1 > 10:\n  pass\n"),
            "n = 1\nif (puri_near(2, n + 1, 10) and n + 1 > 10):\n  pass\n");
  EXPECT_EQ(watched("a.c", "int f(int n) {\n  return n == 7;\n}\n"),
            "int f(int n) {\n  return (puri_near(2, n, 7) && n == 7);\n}\n");
}

TEST(Probes, LeaveAloneWhatCannotBeWorkedOutTwice) {
  for (const char* code : {"if int(input()) > 3:\n  pass\n", "if (n := n + 1) > 3:\n  pass\n",
                           "a = [1]\nif a.pop() == 1:\n  pass\n"})
    EXPECT_EQ(watched("a.py", code), code);
  for (const char* code :
       {"int f(int n) { return n++ < 7; }", "int f(int n) { return --n < 7; }",
        "int f(int n) { return (n += 2) < 7; }", "int f(char* p, char* q) { return p < q; }"})
    EXPECT_EQ(watched("a.c", code), code);
}

TEST(Probes, TakeConstantsAsPeopleSpellThem) {
  inputs::Constants constants;
  hunt::add_constants(
      source_in("a.py", "a = 1_000_007, 1e9, 0x7f  # 55\nb = 'ABC316', 'two words'"), constants);
  hunt::add_constants(source_in("a.cpp", "long a = 998'244'353LL;"), constants);
  EXPECT_THAT(constants.numbers, ::testing::IsSupersetOf<std::vector<std::int64_t>>(
                                     {1'000'007, 1'000'000'000, 127, -127, 998'244'353}));
  EXPECT_THAT(constants.numbers, Not(::testing::Contains(55)));
  EXPECT_TRUE(std::ranges::is_sorted(constants.numbers));
  EXPECT_EQ(constants.words, Words{"ABC316"});
}

}  // namespace
}  // namespace puri::testing
