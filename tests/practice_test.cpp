#include "base/strings.hpp"
#include "support/judging.hpp"
#include "system/files.hpp"

namespace puri::testing {
namespace {

class Practice : public ::testing::Test {
 protected:
  Practice() {
    workspace.share_builds();
    workspace.write(
        "5904.py",
        moo_in_python("import sys",
                      "print('n is', n, file=sys.stderr)\nprint('x' if n == 777 else answer)"));
    workspace.write("wrong.py",
                    read_file(PURI_SOURCE_DIR "/problems/gears/solutions/main.py", SIZE_MAX));
    workspace.shell(
        "sed -i 's/turns\\[i + 1\\] = -turns\\[i\\]/turns[i + 1] = turns[i]/' wrong.py");
  }
  Workspace workspace;
};

using SlowPractice = Practice;

TEST_F(Practice, RunShowsTheSamplesBesideTheOutput) {
  const Result right = workspace.puri({"run", "5904.py"});
  EXPECT_EQ(right.status, 0);
  EXPECT_THAT(right.out, AllOf(HasSubstr("Sample 1"), HasSubstr("│ n is 11"),
                               ::testing::ContainsRegex("│ 11 +│ m +│ m"), HasSubstr(" KB")));
  const Result wrong = workspace.puri({"run", "gears", "wrong.py", "--locale", "ko"});
  EXPECT_EQ(wrong.status, 1);
  EXPECT_THAT(wrong.out, AllOf(HasSubstr("예제 4"), HasSubstr("틀렸습니다")));
}

TEST_F(Practice, RunCleansOnesOwnCaseAndJudgeTriesASavedOneFirst) {
  EXPECT_EQ(workspace.puri({"run", "5904.py", "--input", "-"}, "예제 입력\r\n1,000\r\n").status, 0);
  EXPECT_THAT(workspace.puri({"run", "5904.py", "--input", "-"}, "1 2"), Fails(2, "<stdin>:1:3"));
  EXPECT_THAT(workspace.puri({"run", "5904.py", "--input", "-", "--save"}, "2000000000"),
              Fails(2, "official"));
  EXPECT_EQ(workspace.puri({"judge", "5904.py"}).status, 0);
  for (int twice = 0; twice < 2; ++twice) {
    EXPECT_EQ(workspace.puri({"run", "5904.py", "--input", "-", "--save"}, "０777").status, 1);
  }
  EXPECT_THAT(workspace.shell("rm -r .cache; cat .local/share/puri/cases/5904/*"), Prints("777\n"));
  workspace.write(".local/share/puri/cases/5904/zz.in", "oops 1");
  const Result result = workspace.puri({"judge", "5904.py", "--json"});
  EXPECT_EQ(Json::parse(result.out)["cases_run"], 1);
  EXPECT_THAT(result.err, HasSubstr("zz.in:1: note: this saved case is passed over"));
}

TEST_F(Practice, RunJustRunsWhenNoProblemIsKnown) {
  workspace.write("sum.py", "print(sum(map(int, open(0).read().split())))");
  EXPECT_THAT(workspace.puri({"run", "sum.py"}, "1 2\r\n3"), Prints("6\n"));
  EXPECT_THAT(workspace.puri({"run", "sum.py"}, "x"), Fails(1, "ValueError at sum.py, line 1"));
}

TEST_F(SlowPractice, EachStepOfRevealAddsToTheOneBefore) {
  workspace.write("wrong.c", read_file(PURI_SOURCE_DIR
                                       "/problems/gears2/wrong/same-direction.never-alternates.c",
                                       SIZE_MAX));
  const Words steps{"verdict", "input", "hint", "trace"};
  // What the JSON, the terminal and the page all say from each step on.
  const Words marks{"WA", "00000001", "turns the same way", "a program with this mistake"};
  for (std::size_t step = 0; step < steps.size(); ++step) {
    const Words command{"judge",         "gears2", "wrong.c", "--reveal", steps[step],
                        "--search-time", "1",      "--html",  "page.html"};
    Words as_json = command;
    as_json.emplace_back("--json");
    const Words views{workspace.puri(as_json).out, workspace.puri(command).out + "WA",
                      workspace.read("page.html") + "WA"};
    for (const std::string& view : views) {
      for (std::size_t i = 0; i < marks.size(); ++i)
        EXPECT_EQ(contains(view, marks[i]), i <= step) << steps[step] << ' ' << marks[i];
    }
  }
  EXPECT_THAT(
      workspace.puri({"judge", "gears", "wrong.py", "--reveal", "trace", "--search-time", "1"}).out,
      AllOf(HasSubstr("On move 1, gear 2 should turn"), HasSubstr("not of your code"),
            HasSubstr("↺")));
}

TEST_F(Practice, OpensThePageOnLinuxAndFromWsl) {
  workspace.write("bin/xdg-open", "#!/bin/sh\necho \"$0 $1\" >opened.tmp; mv opened.tmp opened\n");
  workspace.write("bin/wslpath", "#!/bin/sh\necho \"W:$2\"\n");
  workspace.shell("cp bin/xdg-open bin/explorer.exe; chmod +x bin/*");
  const std::string home = workspace.path();
  workspace.environment["PATH"] = home + "/bin:" + workspace.environment["PATH"];
  const std::string wait =
      "; timeout 20 sh -c 'until [ -e opened ]; do sleep .01; done'; cat opened; rm opened";
  EXPECT_THAT(workspace.shell("puri explain moo --sample 1 --open" + wait).out,
              ::testing::EndsWith(home + "/.cache/puri/page.html\n"));
  EXPECT_THAT(
      workspace.shell(
          "WSL_DISTRO_NAME=Debian puri judge 5904.py --html 'a b.html' --open >/dev/null" + wait),
      Prints(home + "/bin/explorer.exe W:" + home + "/a b.html\n"));
}

TEST_F(Practice, TheLanguageCanBeKeptWithoutLosingOtherSettings) {
  workspace.write(".config/puri/settings.toml",
                  "# mine\nlocale = 'en'\n[languages.c]\nextra_mb = 1\n");
  EXPECT_EQ(workspace.puri({"config", "locale", "ko"}).status, 0);
  EXPECT_EQ(workspace.read(".config/puri/settings.toml"),
            "locale = \"ko\"\n# mine\n[languages.c]\nextra_mb = 1\n");
  EXPECT_THAT(workspace.puri({"list"}).out, HasSubstr("그리디"));
}

// `lines N` waits until the output has N lines.
const std::string watching =
    "lines() { timeout 60 sh -c \"until [ \\$(wc -l <out) -ge $1 ]; do sleep .01; done\" || exit "
    "9; }; : >out\n";

TEST_F(SlowPractice, WatchFollowsEverySaveAndDropsARunThatIsOutOfDate) {
  workspace.write(".config/puri/settings.toml", "[languages.c]\ntime_factor = 500\n");
  workspace.write("right.c", moo_in_c());
  workspace.write("spins.c", moo_in_c("for (;;) {}"));
  for (const char* way : {"events", "poll"}) {
    workspace.environment["PURI_WATCH"] = way;
    const Result result = workspace.shell(watching + R"(
      cp right.c a.c
      puri judge moo a.c --watch --json --reveal verdict >out & lines 1
      echo 'int main(' >a.c; lines 2
      cp spins.c a.c; sleep 1
      mv a.c a.c~; cp right.c new; mv new a.c; lines 3
      kill -TERM $!; wait $!; echo $?; grep -o '"verdict":"[A-Z]*' out | cut -d'"' -f4)");
    EXPECT_THAT(result, Prints("130\nAC\nCE\nAC\n")) << way;
  }
}

TEST_F(Practice, RunWatchFollowsTheInputToo) {
  EXPECT_THAT(workspace
                  .shell(watching + R"(
      echo 1 >in; puri run 5904.py --watch --input in >out & lines 1
      n=$(wc -l <out); echo 777 >in; lines $((n + 1)); kill $!; grep 'Right on' out)")
                  .out,
              AllOf(HasSubstr("Right on 1 of 1"), HasSubstr("Right on 0 of 1")));
}

}  // namespace
}  // namespace puri::testing
