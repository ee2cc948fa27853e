// When puri doubts a case, and what an acceptance rests on, in each command and view.

#include "support/adding.hpp"

namespace puri::testing {
namespace {

using ::testing::ContainsRegex;

// Problem 1000 of a pack asks for the sum of a list. It has one reference and no stored answer.
class LoneReference : public ::testing::Test {
 protected:
  LoneReference() {
    workspace.share_builds();
    put("1000/generator.py",
        "import random, sys\nrandom.seed(sys.argv[1])\nn = random.randint(6, 9)\nprint(n)\n"
        "print(*random.choices(range(1, 99), k=n))");
  }

  void put(const std::string& name, const std::string& content) const {
    workspace.write("pack/testcase/boj/" + name, content);
  }
  Json judge(const std::string& code, Words flags = {}) {
    flags.insert(flags.end(), {"--packs", "pack", "--cases", "12"});
    return judged(workspace, "1000", "a.py", code, flags);
  }
  void expect_unsure(const std::string& sign) {
    const Json report = judge(summing);
    EXPECT_EQ(report["verdict"], "UNSURE");
    EXPECT_THAT(report["notes"].dump(), AllOf(ContainsRegex("correct\\.[a-z]+› may solve"),
                                              HasSubstr(sign), HasSubstr("--reference")));
  }

  const std::string summing = "input()\nprint(sum(map(int, input().split())))";
  Workspace workspace;
};

using SlowLoneReference = LoneReference;

TEST_F(LoneReference, ThatIsRightConvictsAndSaysWhereTheCaseCameFrom) {
  put("1000/correct.py", summing);
  for (const char* wrong : {"print('NO')", "print(input())", "print(input())"}) {
    const Json report = judge(wrong);
    EXPECT_EQ(report["verdict"], "WA");
    EXPECT_THAT(report["notes"].dump(),
                ContainsRegex("generator.py.*correct.py.*--format and --reference"));
  }
}

TEST_F(LoneReference, ConvictsNobodyOnAnInputWithNoTest) {
  put("1000/correct.py", "for _ in range(int(input())):\n  print(int(input()) * 2)");
  put("1000/generator.py",
      "import random, sys\nrandom.seed(sys.argv[1])\nn = random.randint(1, 3)\nprint(n)\n"
      "for _ in range(n): print(random.randint(1, 99))");
  put("1000/testcase_1.txt", "0\n");
  const Json report = judge("assert (n := int(input()))\nwhile n: n -= 1; print(int(input()) * 2)");
  EXPECT_EQ(report["verdict"], "AC");
  EXPECT_THAT(report["notes"].dump(), HasSubstr("holds no test"));
}

TEST_F(LoneReference, IsDoubtedIfItPrintsNothing) {
  put("1000/correct.py", "pass");
  expect_unsure("prints nothing");
}

TEST_F(LoneReference, IsDoubtedIfItGivesAnotherKindOfAnswer) {
  put("1000/correct.py", "input()\nprint('YES' if int(input().split()[-1]) % 2 else 'NO')");
  expect_unsure("prints words");
}

TEST_F(SlowLoneReference, IsDoubtedIfItReadsPastTheEnd) {
  put("1000/correct.c",
      "#include <stdio.h>\nint main(void) { int sum = 0; for (int i = 0; i < 20; i++) "
      "{ int a = 1; scanf(\"%d\", &a); sum += a; } printf(\"%d\", sum); }");
  expect_unsure("past the end");
}

TEST_F(SlowLoneReference, IsDoubtedIfAProblemWithOtherInputsHasItToo) {
  const std::string largest = "input()\nprint(max(map(int, input().split())))";
  for (const char* problem : {"1000", "2000"}) put(problem + std::string("/correct.py"), largest);
  put("2000/validator.py", "pass");
  EXPECT_EQ(judge(summing)["verdict"], "WA");
  put("2000/validator.py", "assert len(input().split()) == 2");
  expect_unsure("a reference of 2000");
}

TEST_F(SlowLoneReference, IsDoubtedInEveryViewIfItLeavesTheInputUnread) {
  put("1000/correct.py", "print(1000 - int(input()))");
  expect_unsure("second half");
  workspace.write("study/kim/1000.py", summing);
  const auto call = [&](const std::string& words) {
    const Result result = workspace.shell("puri " + words + " --packs pack");
    EXPECT_EQ(result.status, 4) << words << result;
    return result.out;
  };
  EXPECT_THAT(call("judge 1000 a.py --cases 12"),
              ContainsRegex("\\? Not sure.*The reference's output.*Why puri is not sure"));
  EXPECT_THAT(call("judge 1000 a.py --cases 12 --locale ko --html -"),
              AllOf(HasSubstr("? 판정 보류"), Not(HasSubstr("✗ 틀렸습니다"))));
  EXPECT_THAT(call("run 1000 a.py"), HasSubstr("second half"));
  EXPECT_THAT(call("judge study --cases 12 --csv -"), HasSubstr("\"UNSURE\""));
  const Json record = Json::parse(workspace.puri({"progress", "--json"}).out)["problems"][0];
  EXPECT_EQ(std::tuple(record["solved"], record["failed"]), std::tuple(false, false));

  workspace.write("right.py", summing);
  EXPECT_EQ(judge(summing, {"--reference", "right.py"})["verdict"], "AC");
}

TEST_F(LoneReference, AFormatStandsInForAGeneratorThatBreaksTheStatement) {
  put("1000/correct.py", summing);
  const std::string three = "input()\na, b, c = map(int, input().split())\nprint(a + b + c)";
  EXPECT_EQ(judge(three, {"--reveal", "verdict"})["verdict"], "RE");
  EXPECT_EQ(judge(three, {"--format", "n 3..3; a[n] 1..9"})["verdict"], "AC");
}

TEST_F(Adding, AnotherAnswerIsInDoubtWhereNoCheckerCanTell) {
  workspace.write("p/metadata.yaml", "isSpecialJudge: true");
  EXPECT_EQ(judge("a.py", "print(4)")["verdict"], "UNSURE");
  EXPECT_EQ(judge("a.py", "1 / 0")["verdict"], "RE");
}

// Each name greets the one that it points at, which the format does not make exist.
class LooseFormat : public ::testing::Test {
 protected:
  Result stress(const std::string& reference, const std::string& mine, const std::string& format) {
    workspace.write("ref.py", "def solution(names, who):\n" + reference);
    workspace.write("a.py", "def solution(names, who):\n" + mine);
    return workspace.puri(
        {"stress", "a.py", "--reference", "ref.py", "--cases", "60", "--format", format});
  }

  const std::string often = "names[3] /[a-d]/; who /[a-d]/";
  const std::string right = "  return names[names.index(who)] + '님'";
  Workspace workspace;
};

TEST_F(LooseFormat, AnAnswerWithAMissingValueConvictsNobody) {
  for (const char* reference : {"  return f'{dict(zip(names, names)).get(who)}님'",
                                "  return who + '님' if who in names else [None, None]"}) {
    const Result result = stress(reference, right, often);
    EXPECT_EQ(result.status, 0) << result;
    EXPECT_THAT(result.out,
                ContainsRegex("'(None|null)'.*That\\s+set\\s+aside\\s+[0-9]+\\s+cases"));
  }
  EXPECT_EQ(stress("  return who + '님' if who in names else 'None'", right, often).status, 1);
}

TEST_F(LooseFormat, LeavesEveryDifferenceInDoubtUnlessTheReferenceAssertsItsRule) {
  const std::string other = "  return who";
  const Result result = stress(right, other, often);
  EXPECT_EQ(result.status, 4);
  EXPECT_THAT(result.out, HasSubstr("seems to lack a rule"));
  EXPECT_EQ(stress("  assert who in names\n" + right, other, often).status, 1);
}

TEST_F(LooseFormat, ThatGivesAlmostNoUsableCaseSaysSoAndWhy) {
  EXPECT_THAT(
      stress(right, "  return 0", "names[1] /[a-z]{9}/; who /[0-9a-z]{8}/"),
      AllOf(Fails(3, "almost no usable case"), Fails(3, "ValueError"), Fails(3, "60 of the 60")));
}

TEST(SamplesAlone, AreNoAcceptanceInAnyView) {
  const Workspace workspace;
  workspace.write("s/1.in", "1 2\n");
  workspace.write("s/1.out", "3\n");
  workspace.write("study/kim/a.py", "print(3)");
  ASSERT_EQ(workspace.puri({"add", "sums", "--samples", "s"}).status, 0);
  for (const char* problem : {"s", "sums"}) {
    const Json report = judged(workspace, problem, "a.py", "print(3)");
    EXPECT_EQ(std::tuple(report["verdict"], report["evidence"]), std::tuple("AC", "samples"));
  }
  for (const std::string view :
       {"a.py", "a.py --html -", "study", "study --html -", "study --csv -"}) {
    for (const char* locale : {" --locale en", " --locale ko"}) {
      const Result result = workspace.shell("puri judge sums " + view + locale);
      EXPECT_EQ(result.status, 0);
      EXPECT_THAT(result.out, AllOf(Not(HasSubstr("ccepted")), Not(HasSubstr("맞았습니다")),
                                    ContainsRegex("samples only|SAMPLES|예제만")))
          << view;
    }
  }
  const auto is_solved = [&] {
    return Json::parse(workspace.puri({"progress", "--json"}).out)["problems"][1]["solved"];
  };
  EXPECT_EQ(is_solved(), false);
  const Json report = judged(workspace, "sums", "a.py", "print(sum(map(int, input().split())))",
                             {"--reference", "a.py", "--format", "a 1..9, b 1..9", "--cases", "9"});
  EXPECT_EQ(std::tuple(report["evidence"], is_solved()), std::tuple("full", true));
}

TEST(SlowStudy, ADiagnosisThatWasCutShortSaysSoAndIsNotStored) {
  const Workspace workspace;
  workspace.write("q/correct.py", "print(input())");
  workspace.write("q/format.txt", "n 1..1");
  workspace.write("study/kim/a.py", "import time\nwhile time.process_time() < 0.4: pass\nprint(0)");
  const auto judge_for = [&](const std::string& seconds) {
    workspace.write(".config/puri/settings.toml", "diagnosis_seconds = " + seconds);
    return Json::parse(
        workspace.puri({"judge", "q", "study", "--json", "--cases", "1"}).out)["results"][0];
  };
  const Json hurried = judge_for("1");
  EXPECT_EQ(hurried["cut_short"], true);
  EXPECT_THAT(findings_of(hurried), HasSubstr("out-of-time"));
  EXPECT_EQ(judge_for("60")["cut_short"], false);
}

TEST_F(Adding, ACaseIsSavedWithTheAnswerThatWasGivenForIt) {
  fs::remove(workspace.path() / "p/correct.py");
  workspace.write("a.py", "print(3)");
  workspace.write("four", "4\n");
  EXPECT_EQ(workspace.shell("puri run p a.py --input - --expect four --save <<<'2 2'").status, 1);
  EXPECT_EQ(judge("a.py", "print(3)")["counterexample"]["expected"], "4\n");
  ASSERT_EQ(workspace.shell("rm .local/share/puri/cases/p/*/*.out").status, 0);
  EXPECT_THAT(findings_of(judge("b.py", "print(3)")), HasSubstr("saved-case-unused"));
}

}  // namespace
}  // namespace puri::testing
