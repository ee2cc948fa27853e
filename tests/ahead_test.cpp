// What is done ahead, or kept from an earlier command, changes only how long a command takes.

#include "support/adding.hpp"

namespace puri::testing {
namespace {

class Ahead : public Adding {
 protected:
  Ahead() {
    workspace.write("p/format.txt", "a 0..50, b 0..50");
    workspace.write("p/rejected_drops-ones.py", slip);
    workspace.environment.erase("PURI_AHEAD");
  }

  // Runs a command as a person does, and waits for what it leaves behind.
  void at_terminal(const std::string& command) const {
    const Result result =
        workspace.shell("script -qec '" + command + "' /dev/null; while pgrep -f '^[^ ]*puri .*" +
                        problem + "'; do sleep 0.05; done");
    EXPECT_EQ(result.err, "");
  }

  [[nodiscard]] std::size_t cached_files() const {
    return std::stoul(workspace.shell("find .cache -type f | wc -l").out);
  }

  const std::string slip = "a, b = map(int, input().split())\nprint(a + b if b > 1 else a)\n";
  const std::string problem = workspace.path() / "p";
};

TEST_F(Ahead, AProblemThatIsShownAtATerminalIsPrepared) {
  const std::string show = "puri show " + problem;
  ASSERT_EQ(workspace.shell(show).status, 0);
  at_terminal("PURI_AHEAD=0 " + show);
  EXPECT_FALSE(fs::exists(workspace.path() / ".cache/puri/idle"));
  at_terminal(show);
  EXPECT_GT(cached_files(), 300);
  EXPECT_EQ(judge("a.py", workspace.read("p/correct.py"))["verdict"], "AC");
}

TEST_F(Ahead, NothingIsPreparedOnceAnotherProblemIsWanted) {
  workspace.write(".cache/puri/idle/wanted", "1080");
  EXPECT_EQ(workspace.puri({"prepare", "--idle", "p"}).status, 130);
  EXPECT_LT(cached_files(), 10);
}

TEST_F(Ahead, WhatAKnownMistakeDoesIsNotKeptPastAnEditOfIt) {
  workspace.write("p/rejected_drops-ones.py", "print(0)\n");
  EXPECT_TRUE(judge("a.py", slip)["diagnosis"].is_null());
  workspace.write("p/rejected_drops-ones.py", slip);
  EXPECT_EQ(judge("a.py", slip)["diagnosis"]["id"], "drops-ones");
}

TEST_F(Ahead, ACheckedBuildThatFailsAheadLeavesTheVerdictAlone) {
  workspace.write(".config/puri/settings.toml", "[languages.c]\nsanitize = ['false']\n");
  const std::string right = R"(#include <stdio.h>
int main(void) { int a, b; scanf("%d %d", &a, &b); printf("%d\n", a + b); })";
  EXPECT_EQ(judge("a.c", right, {"--jobs", "2"})["verdict"], "AC");
}

TEST_F(Ahead, HelpThatIsPartlyKeptIsTheSameAsHelpThatIsWorkedOut) {
  const auto help = [&] {
    const Json report = judge("a.py", slip, {"--reveal", "fix"});
    return Json{report["diagnosis"], report["suspects"], report["fix"]};
  };
  const Json worked_out = help();
  EXPECT_EQ(worked_out[0]["id"], "drops-ones");
  ASSERT_FALSE(worked_out[2].is_null());
  EXPECT_EQ(help(), worked_out);
  // No program can pass this case and the others too.
  workspace.write("case.in", "7 7\n");
  workspace.write("case.out", "0\n");
  ASSERT_EQ(workspace.shell("puri run p a.py --input case.in --expect case.out --save").status, 1);
  EXPECT_TRUE(help()[2].is_null());
}

}  // namespace
}  // namespace puri::testing
