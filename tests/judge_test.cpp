#include <unistd.h>

#include <csignal>

#include "base/strings.hpp"
#include "support/judging.hpp"
#include "system/folders.hpp"

namespace puri::testing {
namespace {

class Judge : public ::testing::Test {
 protected:
  Json moo(const std::string& file, const std::string& code, const Words& flags = {}) {
    return judged(workspace, "moo", file, code, flags);
  }
  Json printing(const std::string& statement) { return moo("a.c", moo_in_c("", statement)); }

  Workspace workspace;
};

using SlowJudge = Judge;

TEST_F(Judge, WhitespaceCountsOnlyWhereAJudgeMindsIt) {
  EXPECT_EQ(printing(R"(printf("%s \r\n\n", answer);)")["verdict"], "AC");
  EXPECT_EQ(printing(R"(printf("%s", answer);)")["verdict"], "AC");
  const Json report = printing(R"(printf("\n%s\n", answer);)");
  EXPECT_EQ(report["verdict"], "WA");
  EXPECT_THAT(report["hints"].dump(), HasSubstr("Only whitespace differs"));
}

TEST_F(Judge, ACompileErrorNamesTheUsersFileAndLine) {
  for (const auto& [file, code, place] : std::vector<std::array<std::string, 3>>{
           {"내 풀이.py", "# 주석\nprint(", "내 풀이.py\", line 2"},
           {"my.cpp", "\nint main() { std::vector<int> v; }", "my.cpp:2:"},
           {"Sol.java", "\nclass Sol { int x }", "Sol.java:2:"},
           {"my.js", "\nlet = = 1", "my.js:2"}}) {
    const Json report = moo(file, code);
    EXPECT_EQ(report["verdict"], "CE");
    EXPECT_TRUE(report["counterexample"].is_null());
    EXPECT_THAT(report["message"].get<std::string>(), HasSubstr(place));
  }
}

TEST_F(SlowJudge, ACrashHasItsNameAndLineInEachLanguage) {
  const Words quick{"--reveal", "input"};
  EXPECT_EQ(moo("a.py", "def f():\n  [][1]\nf()", quick)["message"],
            "IndexError at a.py, line 2: list index out of range");
  EXPECT_THAT(moo("a.js", "\nnull.x", quick)["message"].get<std::string>(),
              HasSubstr("TypeError at a.js, line 2"));
  EXPECT_THAT(moo("A.java", "class A { public static void main(String[] a) {\n a[0] = null; } }",
                  quick)["message"]
                  .get<std::string>(),
              HasSubstr("ArrayIndexOutOfBounds at A.java, line 2"));
  EXPECT_THAT(moo("a.cpp", "#include <vector>\nint main() {\n return std::vector<int>().at(1); }",
                  quick)["message"]
                  .get<std::string>(),
              HasSubstr("out_of_range at a.cpp, line 3"));
}

TEST_F(Judge, TakesSourcesAsEditorsSaveThem) {
  workspace.environment["LC_ALL"] = "C";
  const std::string cp949 = "\xC7\xAE\xC0\xCC";
  EXPECT_EQ(moo("내 풀이/a (1).py", moo_in_python("# -*- coding: cp949 -*-\r\nassert '" + cp949 +
                                                  "' == '\\ud480\\uc774'"))["verdict"],
            "AC");
  const Json java =
      moo("week 7/풀이.java",
          "\uFEFFpackage study.week7;\n// public class Decoy {\npublic class 풀이 {\n"
          "  public static void main(String[] args) { System.out.println(\"m\"); }\n}\n",
          {"--reveal", "verdict"});
  EXPECT_EQ(java["verdict"], "WA");
  EXPECT_THAT(java["notes"].dump(),
              AllOf(HasSubstr("class 풀이 to be named Main"), HasSubstr("package study.week7;")));
  EXPECT_EQ(entries_of(workspace.path() / "week 7").size(), 1);
}

TEST_F(Judge, StdinIsARegularFile) {
  EXPECT_EQ(moo("a.py", moo_in_python("import os\ndata = os.read(0, os.fstat(0).st_size)\n"
                                      "assert data == open('/dev/stdin', 'rb').read() and b'\\r' "
                                      "not in data\ninput = lambda: data"))["verdict"],
            "AC");
}

TEST_F(SlowJudge, PrecompilesTheBigHeaderWithoutLendingIt) {
  EXPECT_EQ(moo("a.cpp", moo_in_c("static_assert(std::popcount(3U) == 2);", "std::cout << answer;",
                                  "#include <bits/stdc++.h>"))["verdict"],
            "AC");
  // One is for the checked build, which looks for luck.
  EXPECT_THAT(workspace.shell("find .cache -name '*.gch' | wc -l"), Prints("2\n"));
  EXPECT_EQ(
      moo("a.cpp", moo_in_c("std::vector<int> v;", "", "// #include <bits/stdc++.h>"))["verdict"],
      "CE");
  EXPECT_EQ(moo("a.cpp", moo_in_c("", "", "#include <bit>\nint a = std::popcount(3U);"),
                {"--lang", "cpp17"})["verdict"],
            "CE");
}

TEST_F(Judge, NamesWhatOnlyVisualStudioHas) {
  const Json report =
      moo("a.cpp",
          "#include <Windows.h>\n// gets_s\nint main() { scanf_s(\"\");\nsystem(\"pause\"); }");
  EXPECT_EQ(report["verdict"], "CE");
  EXPECT_EQ(report["notes"].size(), 3);
  EXPECT_THAT(report["notes"].dump(),
              AllOf(HasSubstr("Line 1: Windows.h"), HasSubstr("Line 3: scanf_s"),
                    HasSubstr("Line 4: system")));
}

TEST_F(Judge, CanSupplyTheFileThatAProgramOpens) {
  const std::string code = moo_in_python("import sys\nsys.stdin = open('data/input.txt')");
  const Json report = moo("a.py", code);
  EXPECT_EQ(report["verdict"], "RE");
  EXPECT_THAT(report["diagnosis"].dump(),
              AllOf(HasSubstr("reads-local-file"), HasSubstr("Line 2")));
  EXPECT_EQ(moo("a.py", code, {"--as-file", "data/input.txt"})["verdict"], "AC");
  EXPECT_THAT(workspace.puri({"judge", "moo", "a.py", "--as-file", "../a.py"}),
              Fails(2, "relative"));
  const std::string guarded = "#ifndef ONLINE_JUDGE\nfreopen(\"input.txt\", \"r\", stdin);\n#endif";
  EXPECT_EQ(diagnosis_of(moo("a.c", moo_in_c(guarded, "puts(n == 4 ? \"o\" : answer);"))),
            "unknown");
}

TEST_F(Judge, ASanitizersFindingIsAHintAndNeverAVerdict) {
  const std::string overflow = "volatile int big = 2147483647; big = big + 1;";
  EXPECT_EQ(moo("a.c", moo_in_c(overflow))["verdict"], "AC");
  EXPECT_THAT(moo("a.c", moo_in_c(overflow, "puts(n == 4 ? \"o\" : answer);"))["hints"].dump(),
              HasSubstr("signed integer overflow"));
}

TEST_F(Judge, FindsTheLeastNAndThePattern) {
  const Json report = printing("puts(n > 123456 ? \"x\" : answer);");
  EXPECT_EQ(report["counterexample"]["input"], "123457\n");
  EXPECT_EQ(diagnosis_of(report), "unknown");
  EXPECT_THAT(report["pattern"].get<std::string>(), HasSubstr("only when N ≥ 123,457"));
}

TEST_F(Judge, ShrinkingHoldsTheKindOfFailure) {
  const Json report = printing("if (n >= 9) return 1;\nputs(n == 2 ? \"x\" : answer);");
  EXPECT_EQ(report["verdict"], "RE");
  EXPECT_EQ(report["counterexample"]["input"], "9\n");
}

TEST_F(Judge, SaysWhenAProgramChangesItsMind) {
  const Json report = moo("a.py", "import os\nprint(os.urandom(8).hex())");
  EXPECT_EQ(report["unstable"], true);
  EXPECT_EQ(diagnosis_of(report), "unknown");
}

TEST_F(Judge, TriesTheLastCounterexampleFirstAndNeverDependsOnOrder) {
  const std::string code = moo_in_c("", "puts(n % 7 == 3 && n > 300 ? \"x\" : answer);");
  Json serial = moo("a.c", code, {"--jobs", "1"});
  Json parallel = moo("b.c", code, {"--jobs", "8"});
  for (const char* field : {"cases_run", "pattern", "diagnosis"})
    EXPECT_EQ(serial[field], parallel[field]);
  EXPECT_EQ(serial["counterexample"]["input"], parallel["counterexample"]["input"]);
  EXPECT_EQ(serial["counterexample"]["input"],
            workspace.read(serial["counterexample"]["path"].get<std::string>()));
  EXPECT_GT(serial["cases_run"], 1);
  EXPECT_EQ(moo("a.c", code)["cases_run"], 1);
}

TEST_F(Judge, CtrlCWhileShrinkingPrintsTheBestSoFar) {
  // The sample fails at once, and any smaller input leaves a mark and hangs.
  workspace.write("tmp/.keep", "");
  workspace.environment["TMPDIR"] = workspace.path() / "tmp";
  workspace.write(
      "a.py", "import time\nif input() != '11':\n  open('mark', 'w').close()\n  time.sleep(60)\n");
  const pid_t puri = workspace.start(
      {"puri", "judge", "moo", "a.py", "--jobs", "1", "--html", "page.html"}, STDIN_FILENO);
  ASSERT_EQ(workspace.shell("for i in {1..2000}; do ls tmp/*/mark && exit; sleep .01; done; false")
                .status,
            0);
  kill(puri, SIGINT);
  const Result result = workspace.finish(puri);
  EXPECT_EQ(result.status, 130);
  EXPECT_THAT(result.out, AllOf(HasSubstr("│ 11"), HasSubstr("best found so far")));
  EXPECT_THAT(workspace.read("page.html"), HasSubstr("best found so far"));
}

TEST_F(Judge, WhatAProgramPrintsStaysText) {
  const Json report = moo("a.py", R"(import os
for fd in 1, 2: os.write(fd, b'\x1b[2J\xb0\xa1</script><img src=x>'))",
                          {"--html", "page.html"});
  EXPECT_EQ(report["counterexample"]["actual"], "\x1B[2J\uFFFD\uFFFD</script><img src=x>");
  EXPECT_THAT(workspace.read("page.html"),
              AllOf(HasSubstr("&lt;img"), Not(HasSubstr("<img")), HasSubstr("id=\"player\"")));
  EXPECT_THAT(workspace.puri({"judge", "moo", "a.py", "--locale", "ko"}).out,
              AllOf(HasSubstr("틀렸습니다"), HasSubstr("\\x1B[2J\\xB0"), Not(HasSubstr("\x1B")),
                    HasSubstr("puri explain 5904 /")));
}

TEST_F(Judge, UsersCanAddLanguagesAndAreToldWhatIsMissing) {
  workspace.write(".config/puri/settings.toml",
                  "[languages.sed]\nextensions = ['sed']\nsource = 'main.sed'\nrun = ['sed', '-f', "
                  "'{build}/{source}']\n"
                  "[languages.rust]\ncompile = ['no-such-rustc']\n");
  EXPECT_EQ(diagnosis_of(moo("a.sed", "s/.*/m/")), "ignores-input");
  workspace.write("a.rs", "");
  EXPECT_THAT(workspace.puri({"judge", "moo", "a.rs"}), Fails(3, "apt install rustc"));
  EXPECT_THAT(workspace.puri({"doctor"}).out,
              AllOf(HasSubstr("✓  sed"), HasSubstr("✗  rust"), HasSubstr("Landlock")));
  workspace.write(".config/puri/settings.toml", "[languages.c]\nrun = 'main'\n");
  EXPECT_THAT(workspace.puri({"judge", "moo", "a.sed"}), Fails(2, "'run' of [languages.c]"));
}

TEST_F(Judge, WrongUsageIsExplained) {
  for (const char* name : {"notes.txt", "a.py", "1080_5904.py", "SWEA/1080.py", "boj_9999.py"})
    workspace.write(name, "");
  workspace.write("5904.py", std::string((1 << 20) + 1, '#'));
  EXPECT_THAT(workspace.puri({"judge", "moo", "absent.py"}), Fails(2, "no such file"));
  EXPECT_THAT(workspace.puri({"judge", "moo", "notes.txt"}), Fails(2, "--lang"));
  EXPECT_THAT(workspace.puri({"judge", "a.py"}), Fails(2, "puri judge PROBLEM a.py"));
  EXPECT_THAT(workspace.puri({"judge", "1080_5904.py"}), Fails(2, "1080, 5904"));
  EXPECT_THAT(workspace.puri({"judge", "SWEA/1080.py"}), Fails(2, "another site"));
  EXPECT_THAT(workspace.puri({"judge", "boj_9999.py"}), Fails(2, "9999 is not known"));
  EXPECT_THAT(workspace.puri({"judge", "5904.py"}), Fails(2, "limit of 1,048,576 bytes"));
  EXPECT_THAT(workspace.puri({"judge", "moo", "a.py", "--html", "a.py"}), Fails(2, "overwrite"));
}

}  // namespace
}  // namespace puri::testing
