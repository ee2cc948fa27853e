// A problem's own files must not lead to a false verdict.

#include "support/adding.hpp"

namespace puri::testing {
namespace {

using PackTrust = Adding;
using SlowPackTrust = Adding;

TEST_F(PackTrust, GoodMetadataStandsAndEachBadEntryIsNamedWithItsLine) {
  workspace.write("p/metadata.yaml",
                  "timeLimitMs: 500\nmemoryLimitMb: 64MB\ntimeLimit: 9\ntitle: Sum\n");
  const Json report = judge("a.c", adding_in_c(right_sum));
  EXPECT_EQ(std::tuple(report["time_limit_ms"], report["memory_limit_mb"], report["title"]),
            std::tuple(500, 256, "Sum"));
  ASSERT_EQ(report["notes"].size(), 2);
  EXPECT_THAT(report["notes"][0].dump(), AllOf(HasSubstr("line 2"), HasSubstr("64MB")));
  EXPECT_THAT(report["notes"][1].dump(), AllOf(HasSubstr("line 3"), HasSubstr("mean timeLimitMs")));
  workspace.write("p/metadata.yaml", "timeLimitMs: 0\n");
  const Json zero = judge("a.c", adding_in_c(right_sum));
  EXPECT_EQ(std::tuple(zero["time_limit_ms"], zero["notes"].size()), std::tuple(2000, 0));
}

TEST_F(PackTrust, AnswersMayHaveAnyLineEndsAndEndInAns) {
  workspace.write("q/1.in", "1 2\r");
  workspace.write("q/1.ans", "1\r2\r");
  EXPECT_EQ(judged(workspace, "q", "a.py", "print(*input().split(), sep='\\n')")["verdict"], "AC");
  EXPECT_EQ(judged(workspace, "q", "a.py", "print(1)")["counterexample"]["expected"], "1\n2\n");
}

TEST_F(PackTrust, ACheckerMayWantNoLastLineEnd) {
  workspace.write("p/checker.py",
                  "import sys\nout, right = (open(f).read() for f in sys.argv[2:])\nexit(3 if "
                  "out.endswith('\\n') else out != right)");
  EXPECT_EQ(judge("a.py", "print(3)")["verdict"], "AC");
  EXPECT_EQ(judge("a.py", "print(4)", {"--reveal", "verdict"})["verdict"], "WA");
}

TEST_F(PackTrust, EachProblemHasItsOwnSavedCasesAndStillFindsOlderOnes) {
  workspace.write("a.py", "print(3)");
  ASSERT_EQ(workspace
                .shell("mkdir week1 week2; cp -r p week1/A; cp -r p week2/A; puri run week1/A a.py "
                       "--input - --save <<<'2 1'")
                .status,
            0);
  const auto cases = [&](const char* problem) {
    return judged(workspace, problem, "a.py", "print(3)")["cases"].dump();
  };
  EXPECT_EQ(cases("week1/A"), R"({"saved":1,"sample":1})");
  EXPECT_EQ(cases("week2/A"), R"({"sample":1})");
  workspace.write(".local/share/puri/cases/A/old.in", "0 3\n");
  EXPECT_EQ(cases("week2/A"), R"({"saved":1,"sample":1})");
}

TEST_F(PackTrust, AStoredResultGoesByContentAndNotBySizeOrTime) {
  workspace.write("q/1.in", "1\n");
  workspace.write("q/correct.py", "print(3)");
  workspace.write("s/kim/a.py", "print(3)");
  EXPECT_EQ(workspace.puri({"judge", "q", "s"}).status, 0);
  EXPECT_EQ(workspace
                .shell("cp -p q/correct.py old; echo -n 'print(4)' >q/correct.py; touch -r old "
                       "q/correct.py; puri judge q s")
                .status,
            1);
}

TEST_F(PackTrust, AGeneratorThatRepeatsItselfCountsOnceAndIsNamed) {
  workspace.write("same.c", adding_in_c(R"(puts("4 5");)"));
  workspace.write("a.c", adding_in_c(right_sum));
  const Json report = Json::parse(
      workspace.shell("puri stress a.c --reference a.c --generator same.c --cases 20 --json").out);
  EXPECT_EQ(report["cases_run"], 1);
  EXPECT_EQ(findings_of(report), "generator-repeats");
}

TEST_F(PackTrust, AReferenceThatCannotBeBuiltEndsItBeforeAnyCaseIsMade) {
  workspace.write("q/correct.cpp", "#include <boost/absent.hpp>");
  workspace.write("q/generator.py", "import time\ntime.sleep(60)");
  workspace.write("a.py", "print(3)");
  const Result result = workspace.puri({"judge", "q", "a.py"});
  EXPECT_THAT(result, Fails(3, "apt install libboost-dev"));
  EXPECT_THAT(result.err, Not(HasSubstr("generator.py")));
}

TEST_F(PackTrust, AProblemForWhichNoCaseCanBeMadeSaysWhy) {
  workspace.write("a.py", "print(3)");
  const auto judge_with = [&](const std::string& reference, const std::string& validator) {
    workspace.write("q/correct.py", reference);
    workspace.write("q/validator.py", validator);
    return workspace.puri({"judge", "q", "a.py"});
  };
  EXPECT_THAT(judge_with("(", "pass"), Fails(3, "correct.py›: it does not compile"));
  EXPECT_THAT(judge_with("print(3)", "("), Fails(3, "validator.py›: it does not compile"));
  EXPECT_THAT(judge_with("print(3)", "pass"), Fails(3, "validator.py›: puri could not make"));
}

TEST_F(PackTrust, LinkedProblemsAreListedAndOnlyBojsHaveAllowances) {
  ASSERT_EQ(workspace
                .shell("mkdir -p k/testcase/{boj,koi}; cp -r p k/testcase/boj/1000; cp -r p "
                       "k/testcase/koi/1; ln -s 1 k/testcase/koi/2; ln -s .. k/testcase/koi/loop")
                .status,
            0);
  EXPECT_THAT(workspace.puri({"list", "koi", "--packs", "k"}).out,
              ::testing::ContainsRegex("koi/1 *\n✓  koi/2 *\n$"));
  for (const auto& [problem, limit] :
       {std::pair{"1000", 8000}, {"koi/1", 2000}, {"koi/2", 2000}, {"p", 8000}})
    EXPECT_EQ(judged(workspace, problem, "a.py", "print(3)", {"--packs", "k"})["time_limit_ms"],
              limit)
        << problem;
}

// The reference has room for four letters but not for their end, so C++20 reads only three.
TEST_F(SlowPackTrust, AReferenceIsCheckedBeforeItConvictsOnACaseThatItNeverMet) {
  workspace.write("q/sample_1.in", "ab\n");
  workspace.write("q/correct.cpp",
                  "#include <cstring>\n#include <iostream>\nchar word[2][4];\nint main() { "
                  "std::cin >> word[0]; std::cout << std::strlen(word[0]); }");
  workspace.write("a.py", "print(len(input()))");
  const Result run = workspace.shell("puri run q a.py --input - --save <<<abcd");
  EXPECT_EQ(run.status, 4);
  EXPECT_THAT(run.out, HasSubstr("built differently"));
  EXPECT_THAT(workspace.shell("puri solve q <<<abcd"), Fails(3, "built differently"));
  const Json report = judged(workspace, "q", "a.py", "print(len(input()))");
  EXPECT_EQ(report["verdict"], "AC");
  EXPECT_EQ(findings_of(report), "doubtful-reference");
}

TEST_F(PackTrust, AReferenceThatOverflowsOnThePacksOwnCaseConvictsNobodyThere) {
  workspace.write("q/1.in", "1 2\n");
  workspace.write("q/2.in", "2000000000 2000000000\n");
  workspace.write("q/correct.c", adding_in_c(right_sum));
  const std::string sum = "print(sum(map(int, input().split()))";
  const Json report = judged(workspace, "q", "a.py", sum + ")");
  EXPECT_EQ(report["verdict"], "AC");
  EXPECT_EQ(findings_of(report), "doubtful-reference");
  EXPECT_EQ(judged(workspace, "q", "a.py", sum + " + 1)")["counterexample"]["input"], "1 2\n");
}

TEST_F(PackTrust, AnOverflowThatAStoredAnswerShowsToBeHarmlessRaisesNoDoubt) {
  workspace.write("q/1.in", "1 2\n");
  workspace.write("q/1.out", "3\n");
  workspace.write("q/2.in", "5 6\n");
  workspace.write("q/correct.c",
                  adding_in_c("volatile int hash = 2147483647; hash += a;\n" + right_sum));
  EXPECT_EQ(judged(workspace, "q", "a.py", "print(3)")["verdict"], "WA");
}

TEST_F(PackTrust, AShrunkInputOnWhichTheReferencesDisagreeIsNotShown) {
  workspace.write("q/1.in", "50 50\n");
  workspace.write("q/validator.c", adding_in_c("if (a < 1 || b < 1) return 1;"));
  workspace.write("q/correct_a.c", adding_in_c("if (a == 1) b++;" + right_sum));
  workspace.write("q/correct_b.c", adding_in_c(right_sum));
  const Json report = judged(workspace, "q", "a.c", adding_in_c("b += 5 * (a == 50);" + right_sum));
  EXPECT_THAT(report["counterexample"]["input"].get<std::string>(), ::testing::StartsWith("50 "));
  EXPECT_THAT(report["notes"].dump(), HasSubstr("correct_b.c› gives another answer"));
}

}  // namespace
}  // namespace puri::testing
