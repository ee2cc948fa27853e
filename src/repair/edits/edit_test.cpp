#include "repair/edits/edit.hpp"

#include <gmock/gmock.h>

#include "base/random.hpp"
#include "support/languages.hpp"

namespace puri::edits {
namespace {

using testing::grammar_of;

const Idioms& idioms_for(const syntax::Tree& tree) {
  const auto all = language_supports();
  const auto own =
      std::ranges::find(all, &tree.grammar(), [](auto* one) { return one->reading.grammar; });
  return *(*own)->repairing.idioms;
}

// A program in which `«wrong¦right»` marks each difference between its two texts.
struct Slip {
  std::string file;
  Kind kind;
  std::string marked;

  [[nodiscard]] std::string text(bool right) const {
    std::string code = marked;
    for (auto open = code.find("«"); open != std::string::npos; open = code.find("«")) {
      const auto bar = code.find("¦", open);
      const auto close = code.find("»", open);
      code.replace(
          open, close + 2 - open,
          right ? code.substr(bar + 2, close - bar - 2) : code.substr(open + 2, bar - open - 2));
    }
    if (file == "a.py") return code;
    return file == "A.java" ? "class A { void f() {\n" + code + "\n} }"
                            : "int main() {\n" + code + "\n}";
  }
};

std::vector<Slip> slips() {
  constexpr auto python = "a.py";
  constexpr auto c = "a.c";
  constexpr auto cpp = "a.cpp";
  constexpr auto java = "A.java";
  const std::string ab = "a, b = map(int, input().split())\n";
  return {
      {python, Kind::boundary, ab + "print(a «<¦<=» b)"},
      {python, Kind::rounding, ab + "print(a «/¦//» b)"},
      {python, Kind::rounding, ab + "print(«a // b + 1¦(a + b - 1) // b»)"},
      {python, Kind::connective, ab + "if a == 1 or «¦a == »2:\n  print(b)"},
      {python, Kind::assigning, ab + "a «==¦=» b"},
      {python, Kind::off_by_one, ab + "for i in range(«a¦a + 1»):\n  print(i)"},
      {python, Kind::off_by_one, ab + "print(2 * «a¦(a - 1)»)"},
      {python, Kind::variable, ab + "print(«a¦b»)"},
      {python, Kind::order, ab + "print(pow(«a, b¦b, a»))"},
      {python, Kind::order, ab + "g = [[]]\nprint(g«[a][b]¦[b][a]»)"},
      {python, Kind::extremum, ab + "print(«min¦max»(a, b))"},
      {python, Kind::extremum, ab + "a = «b¦max(a, b)»"},
      {python, Kind::sorting, "r = []\nr.sort(«¦key=lambda x: (x[1], x[0])»)"},
      {python, Kind::too_small, "best = «10**9¦10**18»"},
      {python, Kind::too_small, "best = 10**«9¦10»"},
      {python, Kind::modulus, ab + "MOD = 10007\nprint(a * b«¦ % MOD»)"},
      {python, Kind::wording, "print('«NO¦No»')"},
      {python, Kind::extra_statement, ab + "«print(a)\n¦»print(b)\n"},
      {python, Kind::extra_statement, ab + "«print(a)\nprint(b)\n¦»print(a + b)\n"},
      {python, Kind::grouping, ab + "print(abs(a«) + b¦ + b)»)"},
      {python, Kind::operation, ab + "print(a «^ b + b ^¦** b + b **» a)"},
      {python, Kind::misplaced, ab + "for i in range(a):\n\tb += i\n«\t¦»print(b)\n"},
      {python, Kind::misplaced, ab + "for i in range(a):\n  b += i\n«¦  »print(b)\n"},
      {python, Kind::reset, "s = 0\nfor t in range(3):\n  «¦s = 0\n  »s += int(input())\n"},
      {python, Kind::too_loose, ab + "if «¦a > 0 and »a < b:\n  print(b)"},
      {python, Kind::too_tight, ab + "if «a > 0 and ¦»a < b:\n  print(b)"},
      {python, Kind::missing_case, ab + "if a:\n  print(b)«¦\nelse:\n  print(\"No\")»\n"},
      {python, Kind::missing_case,
       "a = int(input())\r\n«¦if a == 0:\r\n    print(\"No\")\r\n    exit()\r\n»a += 1\r\n"},
      {python, Kind::flow, ab + "while a:\n  if b:\n    a = 1«¦\n    break»\n  b += 1"},
      {c, Kind::narrow_type, "«int¦long long» n; int k; scanf(\"%d %«d¦lld»\", &k, &n);"},
      {c, Kind::array_size, "int a[«100¦101»];"},
      {c, Kind::uninitialised, "int s«¦ = 0», i;"},
      {c, Kind::conversion, "int n; scanf(\"%d\", «¦&»n);"},
      {c, Kind::relation, "int n; if (n «=¦==» 1) n++;"},
      {c, Kind::flow, "int n; while (n--)«;¦» { n--; }"},
      {c, Kind::off_by_one, "int n; for (int i = «0; i <¦1; i <=» n; i++) f(i);"},
      {cpp, Kind::array_size, "int n; vector<int> a(«n¦n + 1»);"},
      {cpp, Kind::off_by_one,
       "#define rep(i, n) for (int i = 0; i < n; i++)\nint n; rep(i, «n¦n + 1») f(i);"},
      {cpp, Kind::narrow_type, "int n; long long s = «¦(long long) »n * n;"},
      {cpp, Kind::reset, "vector<int> v;\nwhile (t--) {\n  «¦v.clear();\n  »v.push_back(1);\n}"},
      {java, Kind::identity, "String s = \"\"; if (s« == \"a\"¦.equals(\"a\")») return;"},
      {java, Kind::narrow_type, "«int n = in.nextInt¦long n = in.nextLong»();"},
      {java, Kind::grouping, "int a = 1, b = 2; f(«a + b / 2¦(a + b) / 2»);"}};
}

std::vector<Edit> all_edits(const syntax::Tree& tree) {
  return edits_of(tree, idioms_for(tree), {"1 2\n", "No\n", "NO\n", {"No"}},
                  [](const syntax::Node&) { return true; });
}

TEST(Edits, MendEachCommonSlipAndKnowItsKind) {
  for (const Slip& slip : slips()) {
    const syntax::Tree tree(slip.text(false), grammar_of(slip.file));
    std::vector<Kind> kinds;
    for (const Edit& edit : all_edits(tree)) {
      if (spliced(tree.code(), edit.splices) == slip.text(true)) kinds.push_back(edit.kind);
    }
    EXPECT_THAT(kinds, ::testing::Contains(slip.kind)) << slip.marked;
  }
}

TEST(Edits, NeverCallAPowerOffByOne) {
  const syntax::Tree tree("best = 10**9\n", grammar_of("a.py"));
  for (const Edit& edit : all_edits(tree)) {
    const std::string code = spliced(tree.code(), edit.splices);
    EXPECT_NE(code, "best = 11**9\n");
    EXPECT_TRUE(code != "best = 10**10\n" || edit.kind == Kind::too_small);
  }
}

TEST(Edits, OfABrokenSourceStayWithinItAndNeverOverlap) {
  Random random(1);
  for (const Slip& slip : slips()) {
    std::string code = slip.text(true);
    for (int turn = 0; turn < 4; ++turn) {
      const syntax::Tree tree(code, grammar_of(slip.file));
      for (Edit& edit : all_edits(tree)) {
        std::ranges::sort(edit.splices);
        std::size_t done = 0;
        for (const auto& [begin, end, text] : edit.splices) {
          ASSERT_TRUE(done <= begin && begin <= end && end <= code.size()) << code;
          done = end;
        }
      }
      const std::size_t at = random.below(code.size());
      code.erase(at, random.below(3));
    }
  }
}

TEST(Edits, TakeNoValueOfTheFailingCaseIntoANewBranch) {
  const syntax::Tree tree("n = int(input())\nif n > 5:\n  print(n)\n", grammar_of("a.py"));
  const auto edits = edits_of(tree, idioms_for(tree), {"777\n", "4242\n", "777\n"},
                              [](const syntax::Node&) { return true; });
  EXPECT_GT(edits.size(), 50);
  for (const Edit& edit : edits) {
    const std::string text = spliced(tree.code(), edit.splices);
    EXPECT_FALSE(contains(text, "777") || contains(text, "4242")) << text;
  }
}

}  // namespace
}  // namespace puri::edits
