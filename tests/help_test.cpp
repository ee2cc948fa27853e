// Every verdict says what happened and what to do next.

#include <set>

#include "support/adding.hpp"

namespace puri::testing {
namespace {

using Help = Adding;
using SlowHelp = Adding;

TEST_F(Help, EveryViewShowsAndMarksADifferenceFarIntoTheOutput) {
  workspace.write("q/sample_1.in", "1\n");
  for (const std::string separator : {"\\n", " "}) {
    workspace.write("q/correct.py", "print(*range(500), sep='" + separator + "')");
    const std::string code =
        "print(*(i + 9000 * (i == 317) for i in range(500)), sep='" + separator + "')";
    const Json failure =
        judged(workspace, "q", "a.py", code, {"--html", "page.html"})["counterexample"];
    EXPECT_EQ(failure["first_different_line"], separator == " " ? 1 : 318);
    EXPECT_EQ(failure["actual"].get<std::string>().substr(
                  failure["first_difference"]["actual_offset"], 4),
              "9317");
    EXPECT_THAT(workspace.read("page.html"), AllOf(HasSubstr("<mark>317</mark>"),
                                                   HasSubstr("<mark>9317</mark>"), HasSubstr("…")));
    for (const char* command : {"judge", "run"}) {
      const Words lines = split(workspace.puri({command, "q", "a.py"}).out, '\n');
      const auto line = std::ranges::find_if(
          lines, [](const std::string& text) { return contains(text, "9317"); });
      ASSERT_NE(line, lines.end());
      EXPECT_EQ(display_width(line->substr(0, line->find("9317"))),
                display_width(line[1].substr(0, line[1].find("^^^^"))));
      EXPECT_LE(display_width(*line), 80);
    }
  }
}

TEST_F(Help, AToleranceMarksTheNumberThatIsTooFarAndEveryCutIsMarked) {
  workspace.write("ref.py", "print(1, 2)");
  workspace.write("a.py", "print(1.001, 2.5)");
  EXPECT_THAT(workspace
                  .shell("puri stress a.py --reference ref.py --generator ref.py --cases 1 "
                         "--tolerance 0.01 --json")
                  .out,
              HasSubstr(R"("actual_offset":6)"));
  EXPECT_EQ(judge("a.py", "print('4\\n' * 50000)",
                  {"--html", "page.html"})["counterexample"]["actual_cut"],
            true);
  EXPECT_THAT(workspace.read("page.html"), HasSubstr("the rest was not kept"));
  judge("a.py", "raise ValueError('x' * 5000)", {"--html", "page.html"});
  EXPECT_THAT(workspace.read("page.html"),
              AllOf(HasSubstr("x…</p>"), Not(HasSubstr(repeat("x", 500)))));
}

TEST_F(Help, EveryVerdictHasANextStepInEveryView) {
  workspace.write("p/metadata.yaml", "{timeLimitMs: 300, memoryLimitMb: 64}");
  std::set<std::string> steps;
  for (const std::string& statements :
       Words{right_sum, "", "for (;;) {}", "return 1;", "?", "for (;;) printf(\"%9999d\", 1);",
             "static volatile char m[1 << 27]; for (a = 0; a < 1 << 27; a += 4096) m[a] = 1;"}) {
    const Json report =
        judge("a.c", adding_in_c(statements), {"--reveal", "verdict", "--html", "page.html"});
    const std::string step = report["next_steps"].at(0)["text"];
    EXPECT_THAT(workspace.read("page.html"), HasSubstr(step.substr(0, step.find('`'))));
    EXPECT_THAT(workspace.puri({"judge", "p", "a.c", "--reveal", "verdict"}).out,
                HasSubstr(step.substr(0, 30)));
    steps.insert(step);
  }
  EXPECT_GE(steps.size(), 6);
}

TEST_F(Help, TheCommandThatItSuggestsWorks) {
  const Json report = judge("내 풀이.txt", "print(4)", {"--lang", "python"});
  EXPECT_THAT(workspace.shell(report["next_steps"].back()["command"]).out,
              HasSubstr("Right on 0 of 1"));
}

TEST_F(SlowHelp, TellsALoopThatNeverEndsFromAMethodThatIsTooSlow) {
  workspace.write(".config/puri/settings.toml", short_limits);
  const auto findings = [&](const std::string& statements) {
    fs::remove_all(workspace.path() / ".cache/puri/counterexamples");
    return findings_of(judged(workspace, "moo", "a.c", moo_in_c("", statements + "puts(answer);")));
  };
  EXPECT_EQ(findings("for (;;) {}"), "endless-loop:8");
  EXPECT_EQ(findings("for (volatile int i = 0; n == 10;) i++;"), "endless-loop:8");
  EXPECT_EQ(findings("for (volatile long i = 0; i < 20 * n; i++) {}"),
            "too-slow:8 hot-line:8 growth");
}

TEST_F(Help, TheSanitizersRunForEveryKindOfFailureAndSpeakKorean) {
  workspace.write("p/metadata.yaml", "timeLimitMs: 200");
  const std::string stray = "static int cells[4]; volatile int at = 4; cells[at] = 1;\n";
  for (const char* ending :
       {"pause();", "for (;;) {}", "for (;;) puts(\"flood flood flood flood\");"})
    EXPECT_THAT(
        findings_of(judge("a.c", adding_in_c(stray + ending, "#include <unistd.h>\n"))),
        AllOf(HasSubstr("out-of-bounds:4"), Not(HasSubstr("waiting")), Not(HasSubstr("endless"))))
        << ending;
  workspace.write("a.c", adding_in_c("b += 2147483647;" + right_sum));
  for (const char* command : {"judge", "run"})
    EXPECT_THAT(
        workspace.puri({command, "p", "a.c", "--locale", "ko"}).out,
        AllOf(HasSubstr("3번째 줄에서 `int` 범위를 넘었습니다"), Not(HasSubstr("overflow"))));
}

TEST_F(Help, TheVerdictComesAtOnceAndTheRestKeepsToItsBudget) {
  // The sample fails at once, and every other input hangs.
  workspace.write(".config/puri/settings.toml",
                  "diagnosis_seconds = 2\n[languages.python]\nextra_seconds = 100");
  workspace.write("a.py", "import time\nif input() != '11': time.sleep(60)\n");
  const Result result = workspace.shell(R"(: >out; puri judge moo a.py >out &
    timeout 60 sh -c 'until grep -q Wrong out; do sleep .01; done'; grep -c Next out; timeout 30 tail --pid=$! -s .05 -f /dev/null; cat out)");
  EXPECT_THAT(result.out, AllOf(::testing::StartsWith("0\n"), HasSubstr("stopped after 2 s"),
                                HasSubstr("│ 11"), HasSubstr("Next")));
}

TEST_F(Help, NamesOneOfTwoMistakesAndSaysThatAnotherRemains) {
  const std::string code = R"(#include <stdio.h>
    char a[100][51]; int main(void) { int n, m, flips = 0; scanf("%d %d", &n, &m);
      for (int i = 0; i < 2 * n; i++) scanf("%s", a[i]);
      for (int i = 0; i + 2 < n; i++) for (int j = 0; j + 2 < m; j++) if (a[i][j] != a[n + i][j]) {
        flips++; for (int k = 0; k < 9; k++) a[i + k / 3][j + k % 3] ^= 1; }
      printf("%d", n < 3 || m < 3 ? -1 : flips); })";
  EXPECT_EQ(findings_of(judged(workspace, "matrix", "a.c", code)),
            "small-board-impossible another-mistake");
}

TEST_F(Help, NamesBothFilesOfAProgramThatUsesTwoAndCanJudgeItSo) {
  const std::string in_python =
      "import sys\nsys.stdin = open('input.txt')\nsys.stdout = open('output.txt', "
      "'w')\nprint(sum(map(int, input().split())))";
  const std::string in_c =
      "#include <stdio.h>\nint main() { int a = 0, b = 0; freopen(\"input.txt\", \"r\", "
      "stdin);\nfreopen(\"output.txt\", \"w\", stdout);\nscanf(\"%d %d\", &a, &b); printf(\"%d\", "
      "a + b); }";
  for (const auto& [file, code] : {std::pair{"a.py", in_python}, {"a.c", in_c}}) {
    EXPECT_THAT(findings_of(judge(file, code)),
                HasSubstr("reads-local-file:2 writes-local-file:3"));
    EXPECT_EQ(judge(file, code, {"--as-file", "input.txt"})["verdict"], "AC");
  }
  EXPECT_EQ(diagnosis_of(judge("a.py", "print(3, file=open('out.txt', 'w'))")),
            "writes-local-file");
}

TEST_F(Help, AHeaderBesideTheSourceIsFoundWatchedAndPartOfTheKey) {
  workspace.write("mine/lib/sum.h", "#include \"more.h\"\n");
  workspace.write("mine/lib/more.h", "#define MORE 0\n");
  workspace.write("secret.h", "secret");
  const std::string code = adding_in_c("b += MORE;" + right_sum, "#include \"lib/sum.h\"\n");
  const Json report = judge("mine/a.c", code);
  EXPECT_EQ(std::pair(report["verdict"].dump(), findings_of(report)),
            std::pair(std::string("\"AC\""), std::string("own-header own-header")));
  EXPECT_THAT(
      workspace
          .shell(
              R"(seen() { timeout 60 sh -c "until grep -q $1 out; do sleep .01; done" && echo $1; }
    : >out; puri judge p mine/a.c --watch --json --reveal verdict >out & seen AC
    echo '#define MORE 1' >mine/lib/more.h; seen WA; kill $!)")
          .out,
      "AC\nWA\n");
  EXPECT_THAT(judge("mine/b.c", "#include \"../secret.h\"")["message"].dump(),
              HasSubstr("No such file"));
}

TEST_F(Help, NamesAPastedCharacterInAnyLanguage) {
  EXPECT_EQ(findings_of(judge(
                "a.c", adding_in_c("/* \u00A0 */ puts(\"\u00A0\");\n\u00A0\u00A0" + right_sum))),
            "pasted-character:4");
  EXPECT_THAT(judge("a.py", "print(“3”)")["notes"].dump(),
              AllOf(HasSubstr("Line 1"), HasSubstr("U+201C")));
  EXPECT_EQ(findings_of(judge("a.py", "값 = 3\nprint(값")), "");
}

TEST_F(SlowHelp, NamesTheStandardThatBuildsIt) {
  const std::string code =
      "#include <iostream>\nchar s[9];\nint main() { std::cin >> (s + 1); std::cout << 3; }";
  const Json report = judge("a.cpp", code);
  EXPECT_EQ(report["verdict"], "CE");
  EXPECT_THAT(report["notes"].dump(), HasSubstr("--lang cpp17"));
  EXPECT_EQ(judge("a.cpp", code, {"--lang", "cpp17"})["verdict"], "AC");
}

TEST_F(Help, NamesTheCauseOfABareVerdict) {
  EXPECT_THAT(findings_of(judge("a.c", "#include <stdio.h>\nvoid main() { printf(\"3\"); }")),
              HasSubstr("void-main:2"));
  EXPECT_THAT(findings_of(judge("a.py", "print(3)\nexit(1)")), HasSubstr("exit-status"));
  EXPECT_THAT(findings_of(judge("a.py", "\nimport absent")), HasSubstr("missing-module:2"));
  EXPECT_THAT(findings_of(judge("a.py", "def main(): print(3)")), HasSubstr("prints-nothing"));
  EXPECT_THAT(findings_of(judge(
                  "a.py", "import threading\ndef f(): f()\nthreading.Thread(target=f).start()")),
              HasSubstr("recursion-depth:2 thread-crashed:2"));
}

TEST_F(SlowHelp, NamesAMissingFlushAndLetsARelativeStdinWork) {
  EXPECT_THAT(findings_of(judge("Main.java",
                                "import java.io.*;\nclass Main { public static void main(String[] "
                                "a) {\nnew PrintWriter(System.out).println(3); } }")),
              HasSubstr("no-flush:3"));
  EXPECT_EQ(
      judge(
          "a.js",
          "console.log(eval(require('fs').readFileSync('./dev/stdin', 'utf8').replace(' ', '+')))")
          ["verdict"],
      "AC");
}

TEST_F(Help, TheUsersCodeIsNeverRewrittenInAMessage) {
  EXPECT_THAT(
      judge("remain.c",
            "int f(void) { struct { int count; } remain, main; return remain.cnt + main.c; }")
          ["message"]
              .get<std::string>(),
      AllOf(HasSubstr("remain.c:1:"), HasSubstr("return remain.cnt + main.c;")));
}

}  // namespace
}  // namespace puri::testing
