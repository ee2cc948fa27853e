// --reveal line and --reveal fix, through the real binary.

#include <csignal>

#include "support/judging.hpp"
#include "support/languages.hpp"
#include "support/slips.hpp"

namespace puri::testing {
namespace {

class Repairing : public ::testing::Test {
 protected:
  Repairing() {
    workspace.share_builds();
    workspace.write("right.c", counting_in("right.c"));
  }

  Json stress(const std::string& file, const std::string& code,
              Words flags = {"--reveal", "fix", "--search-time", "200"}) {
    workspace.write(file, code);
    flags.insert(flags.begin(), {"stress", file, "--reference", reference, "--format", format,
                                 "--cases", "40", "--json"});
    const Result result = workspace.puri(flags);
    EXPECT_EQ(result.status, 1) << result;
    EXPECT_EQ(workspace.read(file), code);
    return Json::parse(result.out);
  }

  std::string with_fix(const std::string& file, const Json& report) {
    if (report["fix"].is_null()) return report["notes"].dump();
    workspace.write("fix.patch", report["fix"]["patch"]);
    EXPECT_THAT(workspace.shell("patch -s -p1 < fix.patch"), Prints(""));
    return workspace.read(file);
  }

  void expect_boundary_mended(const std::string& file) {
    const Json report = stress(file, replace_all(counting_in(file), ">= k", "> k"));
    ASSERT_EQ(with_fix(file, report), counting_in(file));
    EXPECT_EQ(report["suspects"][0]["line"], 6);
    EXPECT_EQ(report["fix"]["lines"].dump(), "[6]");
    EXPECT_GE(report["fix"]["new_cases"], 20);
    EXPECT_GT(report["fix"]["cases_passed"], report["fix"]["new_cases"]);
    EXPECT_TRUE(report["fix"]["full_size"]);
    EXPECT_THAT(report["fix"]["text"].get<std::string>(), HasSubstr("two sides are equal"));
  }

  Workspace workspace;
  std::string reference = "right.c";
  std::string format = counting_format;
};

using SlowRepairing = Repairing;

TEST_F(Repairing, FindsTheLineAndTheFixInC) { expect_boundary_mended("a.c"); }
TEST_F(SlowRepairing, FindsThemInPython) { expect_boundary_mended("a.py"); }
TEST_F(SlowRepairing, FindsThemInJavaScript) { expect_boundary_mended("a.js"); }
TEST_F(SlowRepairing, FindsThemInJava) { expect_boundary_mended("Main.java"); }

TEST_F(SlowRepairing, GivesAGlobalConstantOfCppABuildOfItsOwn) {
  const std::string right = R"(#include <iostream>
const int start = 0;
int main() {
  int n, k, a, count = start, total = start;
  std::cin >> n >> k;
  while (std::cin >> a) if (a >= k) count++, total += a;
  std::cout << count << ' ' << total << '\n';
}
)";
  const Json report = stress("a.cpp", replace_all(right, "= 0", "= 1"));
  EXPECT_EQ(with_fix("a.cpp", report), right);
}

TEST_F(SlowRepairing, MakesTwoEditsWhereEachMendsOnlySome) {
  const std::string right =
      replace_all(counting_in("a.c"), "return 0;", "if (n == 2) puts(\"two\");\n  return 0;");
  workspace.write("right.c", right);
  const Json report = stress("a.c", replace_all(replace_all(right, ">= k", "> k"), "two", "TWO"));
  EXPECT_EQ(with_fix("a.c", report), right);
  EXPECT_EQ(report["fix"]["lines"].dump(), "[6,9]");
}

TEST_F(SlowRepairing, EachLevelShowsOnlyItsOwn) {
  const std::string code = replace_all(counting_in("a.c"), ">= k", "> k /* <b> */");
  const Json hint = stress("a.c", code, {});
  EXPECT_EQ(hint["suspects"].dump(), "[]");
  EXPECT_THAT(hint["next_steps"].dump(), HasSubstr("--reveal line"));
  const Json line =
      stress("a.c", code, {"--reveal", "line", "--search-time", "200", "--html", "page.html"});
  EXPECT_EQ(line["suspects"][0]["line"], 6);
  EXPECT_TRUE(line["fix"].is_null());
  EXPECT_THAT(line.dump(), Not(HasSubstr(">= k")));
  EXPECT_THAT(workspace.read("page.html"),
              AllOf(HasSubstr("suspect first"), HasSubstr("&gt; k /* &lt;b&gt;"),
                    Not(HasSubstr("&gt;= k"))));
}

TEST_F(Repairing, SaysThatLinesAreWeakerWhereNoSmallChangeWorks) {
  workspace.write("right.c",
                  "#include <stdio.h>\nint main() { int n; scanf(\"%d\", &n); printf(\"%d\\n\", n "
                  "* n * n % 97); }");
  format = "N 1..1000";
  const Json report = stress("a.py", "n = int(input())\nprint(n)\n");
  EXPECT_TRUE(report["fix"].is_null());
  EXPECT_TRUE(report["suspects_are_weak"]);
  EXPECT_FALSE(report["suspects"].empty());
  EXPECT_THAT(report["notes"].dump(), HasSubstr("small changes mends"));
}

TEST_F(Repairing, OffersNoFixThatOnlySamplesVouchFor) {
  workspace.write("samples/1.in", "3\n");
  workspace.write("samples/1.out", "4\n");
  ASSERT_EQ(workspace.puri({"add", "next", "--samples", "samples"}).status, 0);
  const Json report =
      judged(workspace, "next", "a.py", "print(int(input()))\n", {"--patch", "fix.patch"});
  EXPECT_TRUE(report["fix"].is_null());
  EXPECT_FALSE(fs::exists(workspace.path() / "fix.patch"));
  EXPECT_THAT(report["notes"].dump(), HasSubstr("cannot make any"));
}

TEST_F(SlowRepairing, OffersNoFixThatOneAnswerVouchesFor) {
  const std::string takes_two = "a, b = map(int, input().split())\n";
  workspace.write(reference = "ref.py", takes_two + "print('yes' if a * 7919 == b else 'no')");
  format = "a 100..30000, b 100..30000";
  const Json report =
      stress("a.py", takes_two + "if a > b:\n    print('yes')\nelse:\n    print('no')\n");
  EXPECT_EQ(report["fix"], nullptr);
  EXPECT_THAT(report["findings"].dump(), HasSubstr("no-different-answers"));
}

TEST_F(SlowRepairing, GivesARefutedEditTheTallyThatWasCounted) {
  // Only the largest input shows what is wrong with the obvious edit.
  workspace.write(reference = "ref.py", "n = int(input())\nprint(n + 1 if n < 10**9 else 'far')");
  format = "n 1..10^9";
  const Json report = stress("a.py", "print(int(input()) - 1)\n");
  EXPECT_EQ(report["fix"], nullptr);
  EXPECT_THAT(report["suspects"][0]["text"].get<std::string>(),
              ::testing::ContainsRegex("mends [0-9]{2} of [0-9]{2} failing"));
}

TEST_F(SlowRepairing, SearchesOnlyTheLinesThatRunOfALongProgram) {
  std::string unused;
  for (int i = 0; i < 750; ++i)
    unused +=
        "def unused_" + std::to_string(i) + "(a, b):\n    c = a * b + 1\n    return c // 2\n\n";
  const Json report =
      stress("a.py", unused + replace_all(counting_in("a.py"), ">= k", "> k"), {"--reveal", "fix"});
  EXPECT_EQ(with_fix("a.py", report), unused + counting_in("a.py"));
}

TEST_F(SlowRepairing, MendsAFunction) {
  reference = "right.py";
  format = "n 1..50; a[n] 1..99";
  const std::string right = "def solution(a):\n    return max(a) - len(a)\n";
  workspace.write(reference, right);
  EXPECT_EQ(with_fix("a.py", stress("a.py", replace_all(right, "max", "min"))), right);
}

TEST_F(SlowRepairing, MendsAFunctionInJavaScript) {
  reference = "right.py";
  format = "n 1..50; a[n] 1..99";
  workspace.write(reference, "def solution(a):\n    return min(a)\n");
  const std::string wrong = "function solution(a) {\n  return a.sort()[0];\n}\n";
  EXPECT_EQ(with_fix("a.js", stress("a.js", wrong)),
            replace_all(wrong, "sort()", "sort((a, b) => a - b)"));
}

TEST_F(SlowRepairing, ShowsEachMembersFixInAFolder) {
  workspace.write("study/kim/5904.c",
                  moo_in_c("", "puts(n < 1 ? \"m\" : n == 1 ? \"o\" : answer);"));
  workspace.write("study/lee/5904.sh", "echo o");
  workspace.write(".config/puri/settings.toml", shell_language);
  const Result result = workspace.puri({"judge", "study", "--reveal", "fix", "--locale", "ko"});
  EXPECT_THAT(result.out, AllOf(HasSubstr("study/kim/5904.c\n살펴볼 줄"), HasSubstr("수정안"),
                                HasSubstr("JavaScript에서만")));
  EXPECT_THAT(workspace.puri({"judge", "study", "--patch", "p"}), Fails(2, "one program"));
}

// Each run of it takes so long that no search could end by itself.
constexpr const char* dawdler =
    "a = 1\nb = a + 2\nfor i in range(300000): i += 1\nprint(int(input()) // 0)\n";

TEST_F(SlowRepairing, KeepsToItsBudgetAndGivesItsBestOnCtrlC) {
  const Json late =
      judged(workspace, "moo", "a.py", dawdler, {"--reveal", "line", "--search-time", "1"});
  EXPECT_EQ(late["suspects"][0]["line"], 4);
  EXPECT_THAT(late["notes"].dump(), HasSubstr("--search-time"));

  workspace.write("tmp/.keep", "");
  workspace.environment["TMPDIR"] = workspace.path() / "tmp";
  const pid_t puri =
      workspace.start({"puri", "judge", "moo", "a.py", "--reveal", "fix"}, STDIN_FILENO);
  ASSERT_EQ(
      workspace.shell("for i in {1..2000}; do ls tmp/*/variants && exit; sleep .01; done; false")
          .status,
      0);
  kill(puri, SIGINT);
  const Result result = workspace.finish(puri);
  EXPECT_EQ(result.status, 130);
  EXPECT_THAT(result.out,
              AllOf(HasSubstr("4 │ print"), HasSubstr("weaker"), HasSubstr("best found so far")));
}

TEST_F(Repairing, RefusesWhatItCannotDo) {
  const Json large = judged(workspace, "moo", "a.py", "print(0)\n#" + std::string(100'000, '.'),
                            {"--reveal", "line"});
  EXPECT_THAT(large["notes"].dump(), HasSubstr("100,000 bytes"));
  EXPECT_THAT(workspace.puri({"judge", "moo", "a.py", "--patch", "a.py"}), Fails(2, "a.py"));
  EXPECT_THAT(workspace.puri({"judge", "moo", "a.py", "--patch", "p", "--reveal", "line"}),
              Fails(2, "--reveal fix"));
  EXPECT_THAT(workspace.puri({"judge", "moo", "a.py", "--patch", "p", "--html", "p"}),
              Fails(2, "same file"));
}

}  // namespace
}  // namespace puri::testing
