#include "support/judging.hpp"

namespace puri::testing {
namespace {

std::string in_c(const std::string& body) {
  return "#include <stdio.h>\n#include <stdlib.h>\nint main(int argc, char** argv) { int a = 0, b "
         "= 0;\n" +
         body + "\n}\n";
}

const std::string reading = "scanf(\"%d %d\", &a, &b); ";
const std::string adds = in_c(reading + R"(printf("%d\n", a + b);)");
const std::string wrong_from_7 = in_c(reading + R"(printf("%d\n", a + b + (a >= 7));)");

// The pack `pack` has problem 1000: add two numbers from 1 to 99.
class Packs : public ::testing::Test {
 protected:
  Packs() {
    part("metadata.yaml",
         "title: \"A＋B 더하기\"\ntimeLimitMs: 1500\ncodes:\n  correct.txt: c11\n");
    part("correct.txt", adds);
    part("validator.c", "#include \"testlib.h\"\n" +
                            in_c(R"(return scanf("%d %d", &a, &b) != 2 || !FITS(a) || !FITS(b);)"));
    part("generator.c", in_c(R"(a = atoi(argv[1]); printf("%d %d\n", a * 37 % 99 + 1, a);)"));
    part("sample_1.in", "1 2\r\n");
    part("sample_1.out", "3\r\n");
    part("testcase_big.txt", "5 99\n");
    part("singlegen.py", "print(6, 6)");
    part("singlegen.py.out", "12\n");
    workspace.write("pack/third_party/testlib/testlib.h", "#define FITS(x) (x >= 1 && x <= 99)\n");
  }

  void part(const std::string& name, const std::string& content) {
    workspace.write(folder + name, content);
  }
  void lose(const std::string& name) { fs::remove(workspace.path() / folder / name); }
  Json judge(const std::string& code, Words flags = {}) {
    flags.insert(flags.end(), {"--packs", "pack", "--cases", "30"});
    fs::remove_all(workspace.path() / ".cache/puri/counterexamples");
    return judged(workspace, "1000", "a.c", code, flags);
  }

  const std::string folder = "pack/testcase/boj/1000/";
  Workspace workspace;
};

using SlowPacks = Packs;

TEST_F(Packs, EveryCommandWorksOnAPacksProblem) {
  workspace.write("pack/testcase/boj/1080/correct.c", "");
  workspace.write("pack/testcase/koi/2019/1/metadata.yaml", "title: Empty");
  workspace.write("study/kim/boj_1000.c", adds);
  EXPECT_THAT(workspace.puri({"judge", "study/kim/boj_1000.c"}), Fails(2, "puri packs add"));
  ASSERT_EQ(workspace.puri({"packs", "add", "pack"}).status, 0);

  const Json report =
      Json::parse(workspace.puri({"judge", "study/kim/boj_1000.c", "--cases", "30", "--json"}).out);
  EXPECT_EQ(report["verdict"], "AC");
  EXPECT_EQ(report["cases"].dump(), R"({"sample":1,"fixed":1,"generated":31,"made":1})");
  EXPECT_EQ(judge(wrong_from_7)["counterexample"]["input"], "7 1\n");
  EXPECT_THAT(workspace.puri({"judge", "study", "--cases", "5"}).out,
              ::testing::ContainsRegex("kim +AC"));
  EXPECT_EQ(workspace.puri({"run", "study/kim/boj_1000.c"}).status, 0);
  EXPECT_THAT(workspace.puri({"solve", "1000"}, "20 22"), Prints("42\n"));
  EXPECT_THAT(workspace.puri({"solve", folder}, "0 1"), Fails(2, "validator refuses"));
  EXPECT_THAT(workspace.puri({"validate", "1000"}, "100 1\n"), Fails(1, "validator refuses"));
  EXPECT_THAT(workspace.puri({"gen", "1000", "--seed", "2"}), Prints("75 2\n"));
  EXPECT_THAT(workspace.puri({"show", "1000"}).out,
              AllOf(HasSubstr("더하기"), HasSubstr("1,500 ms"), HasSubstr("  1 2\n")));
  EXPECT_THAT(workspace.puri({"explain", "1000"}), Fails(2, "no explanation"));
  EXPECT_THAT(workspace.puri({"list", "a+b"}).out,
              AllOf(HasSubstr("✓  1000"), Not(HasSubstr("1080"))));
  EXPECT_THAT(workspace.puri({"list"}).out,
              AllOf(HasSubstr("✗  koi/2019/1"), Not(HasSubstr("✓  1080"))));
  EXPECT_THAT(workspace.puri({"solve", "1080"}, "1 1 0 0"), Prints("0\n"));
}

TEST_F(Packs, ABrokenPartIsNamedAndSkippedWhileOthersRemain) {
  part("generator_bad.c", in_c(R"(puts("0 0");)"));
  part("singlegen_crash.py", "raise ValueError");
  part("correct.py", "print(1 // 0)");
  const Json report = judge(adds);
  EXPECT_EQ(report["verdict"], "AC");
  EXPECT_THAT(report["notes"].dump(),
              AllOf(HasSubstr("generator_bad.c"), HasSubstr("singlegen_crash.py"),
                    HasSubstr("correct.py")));
  for (const char* name : {"correct.txt", "sample_1.out", "singlegen.py.out"}) lose(name);
  EXPECT_THAT(workspace.puri({"judge", folder, "a.c", "--cases", "5"}),
              Fails(3, "correct.py›: it failed"));
}

TEST_F(Packs, AReferenceThatOnlyOptimisingBreaksStillAnswers) {
  part("correct.txt",
       in_c("#ifdef __OPTIMIZE__\nabort();\n#endif\n" + reading + R"(printf("%d\n", a + b);)"));
  const Json report = judge(wrong_from_7);
  EXPECT_EQ(report["counterexample"]["input"], "7 1\n");
  EXPECT_THAT(report["notes"].dump(), HasSubstr("correct.txt›: it crashed (Abort)"));
}

TEST_F(Packs, WhatContradictsItselfBlamesNobody) {
  part("correct.py", "print(0)");
  EXPECT_THAT(judge(adds)["notes"].dump(),
              HasSubstr("correct.py›: its output is not the stored answer ‹sample_1.out"));
  lose("correct.py");
  part("sample_1.out", "4\n");
  EXPECT_EQ(judge(adds)["cases"].dump(), R"({"generated":1})");
  part("sample_1.out", "\uFEFF3\n");
  EXPECT_EQ(judge(adds)["notes"].size(), 0);
  part("checker.c", in_c("return 1;"));
  EXPECT_THAT(workspace.puri({"judge", folder, "a.c"}), Fails(3, "checker.c›: it rejects even"));
}

TEST_F(Packs, AValidatorThatCannotRunRefusesNothing) {
  lose("validator.c");
  part("validator.py", "import absent");
  for (const char* command : {"validate", "solve"})
    EXPECT_THAT(workspace.puri({command, folder}, "1 2\n"), Fails(3, "validator.py›: it failed"));
}

TEST_F(Packs, AProblemNamedByItsFolderIsTheOneThatIsJudged) {
  workspace.write("study/kim/1000.c", adds);
  workspace.write("study/lee/a.c", wrong_from_7);
  EXPECT_THAT(workspace.puri({"judge", folder, "study", "--cases", "5"}).out,
              ::testing::ContainsRegex("kim +AC .small.\nlee +WA"));
}

TEST_F(Packs, WatchingHeedsAChangedProblemAndForgetsItsOldCounterexample) {
  lose("validator.c");
  part("testcase_big.txt", "0 0\n");
  workspace.write("a.c", in_c(reading + R"(printf("%d\n", a + b + !a);)"));
  workspace.environment["P"] = folder;
  EXPECT_EQ(workspace
                .shell(R"(
    seen() { timeout 60 sh -c "until grep -q $1 out; do sleep .01; done" && echo $1; }
    : >out; puri judge $P a.c --watch --json --cases 2 >out & seen WA
    rm $P/testcase_big.txt; echo >>a.c; seen AC; kill $!)")
                .out,
            "WA\nAC\n");
}

TEST_F(Packs, AFriendsSolutionStandsInForAMissingReference) {
  lose("correct.txt");
  workspace.write("friend.py", "print(sum(map(int, input().split())))");
  const Json alone = judge(wrong_from_7);
  EXPECT_EQ(alone["cases"].dump(), R"({"sample":1,"generated":1,"unanswered":31})");
  EXPECT_THAT(alone["notes"].dump(), HasSubstr("--reference"));
  EXPECT_EQ(judge(wrong_from_7, {"--reference", "friend.py"})["counterexample"]["input"], "7 1\n");
}

TEST_F(Packs, ACaseWithNoAnswerCanShowACrashButCannotAcceptAlone) {
  for (const char* name : {"correct.txt", "sample_1.out", "singlegen.py.out"}) lose(name);
  const Json report = judge(in_c(reading + "return b == 99;"));
  EXPECT_EQ(report["verdict"], "RE");
  EXPECT_EQ(report["counterexample"]["input"], "5 99\n");
  EXPECT_THAT(workspace.puri({"judge", folder, "a.c", "--cases", "5"}).out,
              HasSubstr("(not known)"));
  workspace.write("b.c", adds);
  EXPECT_THAT(workspace.puri({"judge", folder, "b.c", "--cases", "5"}), Fails(3, "--reference"));
}

TEST_F(SlowPacks, QuickProblemsGetEnoughCasesToShowARareFault) {
  part("generator.c", in_c(R"(a = atoi(argv[1]); printf("%d %d\n", a / 99 + 1, a % 99 + 1);)"));
  const std::string rare = in_c(reading + R"(printf("%d\n", a + b + (a == 2 && b == 50));)");
  EXPECT_EQ(judged(workspace, folder, "a.c", rare, {"--reveal", "verdict"})["verdict"], "WA");
}

TEST_F(Packs, RunTakesTheFirstCasesWhereThereAreNoSamples) {
  lose("sample_1.in");
  workspace.write("a.c", adds);
  EXPECT_THAT(workspace.puri({"run", folder, "a.c"}).out,
              AllOf(HasSubstr("Case 1"), HasSubstr("5 99"), HasSubstr("Right on 3 of 3")));
}

TEST_F(Packs, ACheckerDecidesAndItsFailureIsNotTheLearners) {
  part(
      "checker.c",
      in_c(
          R"(fscanf(fopen(argv[2], "r"), "%d", &a); fscanf(fopen(argv[3], "r"), "%d", &b); return a < 0 ? 3 : a % b != 0;)"));
  EXPECT_EQ(judge(in_c(reading + R"(printf("%d\n", 2 * (a + b));)"))["verdict"], "AC");
  EXPECT_EQ(judge(wrong_from_7)["counterexample"]["input"], "7 1\n");
  workspace.write("b.c", in_c(R"(puts("-1");)"));
  EXPECT_THAT(workspace.puri({"judge", folder, "b.c"}), Fails(3, "checker.c"));
}

TEST_F(Packs, ACheckerNeverSeesWhitespaceAtTheEndsOfLines) {
  part("checker.c",
       in_c(R"(FILE* f = fopen(argv[2], "r"); fscanf(f, "%d", &a); return getc(f) != 10;)"));
  EXPECT_EQ(judge(in_c(reading + R"(printf("%d ", a + b);)"))["verdict"], "AC");
}

TEST_F(Packs, OutputOnlyAndNoMetadata) {
  workspace.write("hello/metadata.yaml", "outputOnly: true");
  workspace.write("hello/correct.py", "print('hi')");
  EXPECT_EQ(judged(workspace, "hello", "a.py", "print('hi')")["cases_run"], 1);
  EXPECT_EQ(judged(workspace, "hello", "a.py", "print('ho')")["verdict"], "WA");
  lose("metadata.yaml");
  part("correct.c", adds);
  EXPECT_EQ(judge(adds)["verdict"], "AC");
}

TEST_F(Packs, NothingOfAPackReachesOutsideIt) {
  workspace.write("secret.txt", "77 77\n");
  workspace.shell(
      "ln -s $HOME/secret.txt " + folder +
      "testcase_link.txt; mkdir out; touch out/correct.c; ln -s $HOME/out pack/testcase/boj/2000");
  part("singlegen_peek.py",
       "print(open('" + (workspace.path() / "secret.txt").string() + "').read())");
  const Json report = judge(in_c(reading + R"(printf("%d\n", a + b + (b == 77));)"));
  EXPECT_EQ(report["verdict"], "AC");
  EXPECT_THAT(report["notes"].dump(), AllOf(HasSubstr("testcase_link.txt is not a file within"),
                                            HasSubstr("PermissionError")));
  EXPECT_THAT(workspace.puri({"show", "2000", "--packs", "pack"}), Fails(2, "no problem"));
}

TEST_F(Packs, FromGitAFailedUpdateLosesNothingAndRemoveSparesTheUsersFolder) {
  const std::string commit =
      "git -C pack add -A && git -C pack -c user.name=t -c user.email=t@example.invalid commit -qm "
      "t";
  ASSERT_EQ(workspace
                .shell("git init -q pack && " + commit +
                       " && GIT_INDEX_FILE=$HOME/index puri packs add file://$HOME/pack --name far "
                       "&& [ ! -e index ] && puri packs add pack")
                .status,
            0);
  EXPECT_EQ(Json::parse(workspace.read(".local/share/puri/packs.json"))["version"], 1);
  EXPECT_THAT(workspace.puri({"packs", "add", "pack"}), Fails(2, "already"));
  part("metadata.yaml", "title: Renamed");
  EXPECT_THAT(workspace.shell(commit + " && puri show 1000").out, HasSubstr("더하기"));
  EXPECT_THAT(workspace.shell("puri packs update && puri show 1000").out, HasSubstr("Renamed"));

  // A git that is killed half way, with puri.
  workspace.write("bin/git", "#!/bin/bash\nmkdir \"${@: -1}\"; kill -9 $PPID\n");
  EXPECT_THAT(workspace
                  .shell("chmod +x bin/git; PATH=$HOME/bin:$PATH puri packs update far; mv "
                         "pack/.git gone; puri packs update far\n"
                         "echo $?; puri packs remove pack >/dev/null; puri show 1000")
                  .out,
              AllOf(::testing::StartsWith("2\n"), HasSubstr("Renamed")));
  EXPECT_THAT(workspace.shell(
                  "puri packs remove far >/dev/null; ls .local/share/puri/packs; ls pack/testcase"),
              Prints("boj\n"));

  workspace.write(".local/share/puri/packs.json", R"({"version": 2})");
  EXPECT_THAT(workspace.puri({"packs", "add", "pack"}), Fails(3, "later puri"));
  EXPECT_THAT(workspace.puri({"solve", "moo"}, "1"), Prints("m\n"));
}

TEST_F(SlowPacks, NewWritesAProblemThatChecksOutAndCheckFindsFaults) {
  EXPECT_EQ(workspace.shell("puri packs new mine && puri packs check mine --cases 50").status, 0);
  EXPECT_THAT(workspace.puri({"packs", "new", "mine"}), Fails(2, "not an empty folder"));
  part("correct_2.c", wrong_from_7);
  part("rejected.c", adds);
  part("testcase_zero.txt", "0 0\n");
  const Result result = workspace.puri({"packs", "check", "pack", "--cases", "30"});
  EXPECT_EQ(result.status, 1);
  EXPECT_THAT(result.out,
              AllOf(HasSubstr("another reference ‹correct_2.c› gives"),
                    HasSubstr("rejected.c›: it is accepted"), HasSubstr("testcase_zero.txt")));
}

TEST_F(Packs, CheckSaysThatNoCaseIsLeftEvenBesideAnUnrelatedFault) {
  workspace.write("empty/correct.c", adds);
  workspace.write("empty/metadata.yaml", "title: [");
  EXPECT_THAT(workspace.puri({"packs", "check", "empty"}).out,
              AllOf(HasSubstr("has no case that can be used"), HasSubstr("metadata.yaml")));
}

TEST_F(SlowPacks, StressNeedsNoFolder) {
  workspace.write("ref.c", adds);
  const auto stress = [&](const std::string& code, Words flags) {
    workspace.write("my.c", code);
    flags.insert(flags.begin(), {"stress", "my.c", "--reference", "ref.c", "--generator",
                                 folder + "generator.c", "--cases", "40", "--json"});
    return Json::parse(workspace.puri(flags).out);
  };
  EXPECT_EQ(stress(adds, {})["cases_run"], 40);
  const Json unguarded = stress(wrong_from_7, {});
  EXPECT_EQ(unguarded["counterexample"]["input"], "13 3\n");
  EXPECT_THAT(unguarded["hints"].dump(), HasSubstr("validator"));
  EXPECT_EQ(stress(wrong_from_7, {"--validator", folder + "validator.c", "--include",
                                  "pack/third_party/testlib"})["counterexample"]["input"],
            "7 1\n");
  const std::string nearly = in_c(reading + R"(printf("%f\n", a + b + 1e-4);)");
  EXPECT_EQ(stress(nearly, {"--tolerance", "1e-3"})["verdict"], "AC");
  EXPECT_EQ(stress(nearly, {"--tolerance", "1e-9"})["verdict"], "WA");
  EXPECT_EQ(stress("int main() { for (;;) {} }", {"--time-limit", "0.05"})["verdict"], "TLE");
  EXPECT_THAT(workspace.puri({"stress", "my.c", "--reference", "ref.c"}),
              Fails(2, "--format or --generator"));
}

}  // namespace
}  // namespace puri::testing
