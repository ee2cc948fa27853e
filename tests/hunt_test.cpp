// The hunt, through the command. Other tests turn it off.

#include "support/judging.hpp"
#include "support/languages.hpp"

namespace puri::testing {
namespace {

class Hunting : public ::testing::Test {
 protected:
  Hunting() {
    workspace.share_builds();
    workspace.environment.erase("PURI_HUNT");
    workspace.write("right.py", "n = int(input())\nprint(n // 3)\n");
  }

  Result stress(const std::string& file, const std::string& code, Words flags) {
    workspace.write(file, code);
    flags.insert(flags.begin(),
                 {"stress", file, "--reference", reference, "--format", format, "--cases", "30"});
    return workspace.puri(flags);
  }
  Json report_on(const std::string& file, const std::string& code, Words flags = {}) {
    flags.emplace_back("--json");
    const Result result = stress(file, code, flags);
    if (result.out.empty()) throw std::runtime_error(result.err);
    return Json::parse(result.out);
  }
  void refer_to(const std::string& file, const std::string& code) {
    workspace.write(reference = file, code);
  }

  // It takes one value for "no answer".
  const std::string rare = "n = int(input())\nif n == 987654321:\n  n = 0\nprint(n // 3)\n";
  const std::string right = "print(int(input()) // 3)";
  std::string reference = "right.py";
  std::string format = "n 1..10^9";
  Workspace workspace;
};

using SlowHunting = Hunting;

TEST_F(Hunting, FindsWhatTheUsualCasesMissAndSaysWhatIsSpecial) {
  const Json usual = report_on("a.py", rare, {"--hunt", "0"});
  EXPECT_EQ(usual["verdict"], "AC");
  EXPECT_EQ(usual["hunt"]["inputs"], 0);

  const Json report = report_on("a.py", rare);
  EXPECT_EQ(report["verdict"], "WA");
  EXPECT_EQ(report["counterexample"]["input"], "987654321\n");
  EXPECT_THAT(report["findings"].dump(),
              AllOf(HasSubstr("reaches this line"), HasSubstr("\"line\":3")));
  // The same seed, and now from the cache.
  EXPECT_EQ(report_on("a.py", rare)["hunt"], report["hunt"]);
}

TEST_F(Hunting, CountsWhatARightProgramPassedAndCostsAWrongOneNothing) {
  const Result accepted = stress("a.py", right, {});
  EXPECT_EQ(accepted.status, 0);
  EXPECT_THAT(accepted.out, ::testing::ContainsRegex("tried [0-9,]{3,} small inputs"));
  EXPECT_EQ(report_on("a.py", "print(1)")["hunt"]["inputs"], 0);
}

TEST_F(Hunting, RefusesATimeThatIsNone) {
  EXPECT_THAT(stress("a.py", right, {"--hunt", "3601"}).err, HasSubstr("3,600"));
  workspace.environment["PURI_HUNT"] = "soon";
  EXPECT_THAT(stress("a.py", right, {}).err, HasSubstr("PURI_HUNT must be"));
}

TEST_F(Hunting, SaysSoIfItWasAskedForAndCannotBe) {
  EXPECT_THAT(judged(workspace, "moo", "a.py", moo_in_python(), {"--hunt", "5"})["notes"].dump(),
              HasSubstr("There was no hunt"));
}

TEST_F(SlowHunting, FindsACaseThatOnlyTheReferenceHas) {
  refer_to("special.py", rare);
  const Json report = report_on("a.py", right);
  EXPECT_EQ(report["counterexample"]["input"], "987654321\n");
  EXPECT_THAT(report["findings"].dump(), HasSubstr("may lack that case"));
}

TEST_F(SlowHunting, GivesALanguageThatItCannotWatchWhatTheReferenceShowed) {
  workspace.write(".config/puri/settings.toml", shell_language);
  refer_to("special.py", rare);
  EXPECT_EQ(report_on("a.sh", "read n; echo $((n / 3))", {"--hunt", "60"})["verdict"], "WA");
}

TEST_F(SlowHunting, CallsAFunction) {
  format = "n 1..9; xs[n] 1..10^9";
  refer_to("right.js", "function solution(xs) { return Math.max(...xs); }");
  const Json report = report_on("a.js", R"(function solution(xs) {
  let best = 0;
  for (const x of xs) if (x !== 987654321 && x > best) best = x;
  return best;
})");
  EXPECT_EQ(report["counterexample"]["input"], "[[987654321]]\n");
}

TEST_F(SlowHunting, ConvictsNobodyOnAnInputThatTheValidatorRefuses) {
  workspace.write("even/correct.py", "print(int(input()) // 3)");
  workspace.write("even/format.txt", format);
  workspace.write("even/validator.py", "assert int(input()) != 987654321");
  const Json report = judged(workspace, "./even", "a.py", rare, {"--cases", "30"});
  EXPECT_EQ(report["verdict"], "AC");
  EXPECT_GT(report["hunt"]["inputs"], 0);
  workspace.write("even/validator.py", "int(input())");
  EXPECT_EQ(judged(workspace, "./even", "a.py", rare, {"--cases", "30"})["verdict"], "WA");
}

TEST_F(SlowHunting, WatchesAProgramThatEndsWithoutTidyingUp) {
  const Json report = report_on("a.c", R"(#include <stdio.h>
#include <unistd.h>
int main(void) {
  int n = 0;
  scanf("%d", &n);
  if (n == 987654321)
    n = 0;
  printf("%d\n", n / 3);
  fflush(stdout);
  _exit(0);
})");
  EXPECT_THAT(report["findings"].dump(), HasSubstr("reaches this line"));
}

TEST_F(SlowHunting, FindsAProgramThatWaitsForEver) {
  workspace.write(".config/puri/settings.toml", short_limits);
  const std::string waiting = "import queue\n" + replace_all(rare, "n = 0", "queue.Queue().get()");
  EXPECT_EQ(report_on("a.py", waiting, {"--reveal", "verdict", "--hunt", "30"})["verdict"], "TLE");
}

TEST_F(SlowHunting, IsNotEndedByACheckerThatCannotTell) {
  workspace.write("odd/correct.py", right);
  workspace.write("odd/format.txt", format);
  workspace.write("odd/checker.py",
                  "import sys\nassert open(sys.argv[1]).read() != '987654321\\n'");
  EXPECT_EQ(judged(workspace, "./odd", "a.py", rare, {"--cases", "30"})["verdict"], "AC");
}

TEST_F(SlowHunting, TakesNoFixThatItCanBreak) {
  const std::string two_faults = replace_all(rare, "n // 3", "n // 4");
  const auto mended = [&](Words flags) {
    flags.insert(flags.end(), {"--reveal", "fix"});
    const Json fix = report_on("a.py", two_faults, flags)["fix"];
    return fix.is_null() ? "" : fix.dump();
  };
  EXPECT_THAT(mended({"--hunt", "0"}), AllOf(HasSubstr("+print"), Not(HasSubstr("-  n = 0"))));
  EXPECT_THAT(mended({}), AnyOf("", HasSubstr("-  n = 0"), HasSubstr("-if n ==")));
}

TEST_F(SlowHunting, ScalesUpTheShapeThatHurtsAndNamesIt) {
  format = "s /[a-z]{1,60000}/; p /[a-z]{1,30000}/";
  refer_to("find.py", "s = input()\nprint(s.find(input()))");
  const std::string naive = R"(s, p = input(), input()
at = 0
while at + len(p) <= len(s):
  same = 0
  while same < len(p) and s[at + same] == p[same]: same += 1
  if same == len(p): break
  at += 1
print(at if at + len(p) <= len(s) else -1)
)";
  workspace.write(".config/puri/settings.toml",
                  std::string("diagnosis_seconds = 1\n") + short_limits);
  const Json report = report_on("a.py", naive);
  EXPECT_EQ(report["verdict"], "TLE");
  EXPECT_GT(report["hunt"]["families"], 0);
  EXPECT_THAT(report.dump(), HasSubstr("repeats one letter"));
}

TEST_F(SlowHunting, ChecksTheAnswerOnEachShape) {
  format = "s /[a-z]{1,9000}/";
  refer_to("length.py", "print(len(input()))");
  const Json report = report_on("a.py",
                                "s = input()\nprint(-1 if len(s) > 2999 and s[:-1] == s[0] * "
                                "(len(s) - 1) != s[1:] else len(s))",
                                {"--reveal", "verdict"});
  EXPECT_EQ(report["verdict"], "WA");
  EXPECT_GT(report["hunt"]["families"], 0);
}

TEST_F(SlowHunting, OnlyWarnsOfNumbersThatCollideInAHashTable) {
  format = "N 1..40000; A[N] 1..10^9";
  refer_to("sorted.py",
           "from itertools import groupby\ninput()\n"
           "print(len(list(groupby(sorted(input().split())))))");
  const auto notes_on = [&](const std::string& file, const std::string& code) {
    const Json report = report_on(file, code, {"--reveal", "verdict"});
    EXPECT_EQ(report["verdict"], "AC");
    return report["notes"].dump();
  };
  EXPECT_THAT(notes_on("a.py", "input()\nprint(len(dict.fromkeys(map(int, input().split()))))"),
              HasSubstr("collide"));
  EXPECT_THAT(notes_on("a.py", "input()\nprint(len(set(map(int, input().split()))))"),
              HasSubstr("collide"));
  EXPECT_THAT(notes_on("a.py", "input()\nprint(len(set(input().split())))"),
              Not(HasSubstr("collide")));
  EXPECT_THAT(notes_on("a.cpp", R"(#include <cstdio>
#include <unordered_set>
int main() {
  std::unordered_set<int> seen;
  scanf("%*d");
  for (int a; scanf("%d", &a) == 1;) seen.insert(a);
  printf("%zu\n", seen.size());
})"),
              HasSubstr("collide"));
}

}  // namespace
}  // namespace puri::testing
