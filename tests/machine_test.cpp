// Trouble with the machine or the toolchain is never the learner's verdict.

#include "support/adding.hpp"

namespace puri::testing {
namespace {

using Machine = Adding;
using SlowMachine = Adding;

std::string in_java(const std::string& statements) {
  return "public class Main { public static void main(String[] words) {\n" + statements +
         "\nSystem.out.println(3); } }";
}

TEST_F(SlowMachine, AJvmThatCannotStartIsNoVerdictAndIsNotCached) {
  workspace.write("s/kim/Main.java", in_java(""));
  const std::string starved = "(ulimit -v 500000; puri judge p s --json)";
  EXPECT_THAT(workspace.shell(starved), Fails(3, "does not work on this machine"));
  EXPECT_EQ(workspace.puri({"judge", "p", "s/kim/Main.java"}).status, 0);
  EXPECT_THAT(workspace.shell(starved), Fails(3, "ulimit"));  // now it is built, and cannot run
  EXPECT_EQ(workspace.puri({"judge", "p", "s"}).status, 0);
}

TEST_F(Machine, ABrokenCompilerOrRuntimeIsNoVerdict) {
  workspace.write("a.c", adding_in_c(right_sum));
  workspace.write("a.py", "print(3)");
  workspace.write(".config/puri/settings.toml",
                  "[languages.c]\ncompile = ['gcc', '-nostdinc', 'main.c', '-o', 'main']\n"
                  "[languages.python]\nrun = ['python3', '--no-such-flag', '{build}/{source}']\n");
  for (const char* command : {"judge", "run"}) {
    EXPECT_THAT(workspace.puri({command, "p", "a.c"}), Fails(3, "even for an empty program"));
    EXPECT_THAT(workspace.puri({command, "p", "a.py"}), Fails(3, "even for an empty program"));
  }
}

// Among the slow tests because a puri built with ASan cannot start under such a limit.
TEST_F(SlowMachine, AShellsLowerLimitIsNoVerdict) {
  workspace.write("p/metadata.yaml", "{timeLimitMs: 5000, memoryLimitMb: 1024}");
  workspace.write("big.py", "a = bytearray(900 << 20)\nprint(3)");
  workspace.write("slow.c", adding_in_c("for (;;) {}"));
  EXPECT_THAT(workspace.shell("ulimit -v 800000; puri judge p big.py"), Fails(3, "ulimit -v"));
  EXPECT_THAT(workspace.shell("ulimit -t 1; puri judge p slow.c"), Fails(3, "ulimit -t"));
}

TEST_F(SlowMachine, ShimsAndWrappersLeadToTheRealTools) {
  // Each reads the user's files, as a version manager does, which the sandbox would refuse.
  ASSERT_EQ(workspace
                .shell(R"(mkdir shims; for tool in java javac gcc; do
      command -v $tool >$tool.version
      printf '#!/bin/sh\nexec $(cat %s) "$@"\n' $PWD/$tool.version >shims/$tool; done; chmod +x shims/*)")
                .status,
            0);
  workspace.environment["PATH"].insert(0, (workspace.path() / "shims:").string());
  EXPECT_EQ(judge("Main.java", in_java(""))["verdict"], "AC");
  EXPECT_EQ(judge("a.c", adding_in_c(right_sum))["verdict"], "AC");
}

TEST_F(SlowMachine, ARuntimesOwnMemoryFailsNoProgramAndItsHeapIsTheSameEverywhere) {
  workspace.write("p/metadata.yaml", "memoryLimitMb: 4");
  EXPECT_EQ(judge("a.js", "console.log(3)")["verdict"], "AC");
  EXPECT_EQ(judge("a.py", "print(3)", {"--lang", "pypy"})["verdict"], "AC");
  // 24 MB for the program, and 48 for new objects less one of the collector's spare parts.
  const std::string heap =
      "Runtime r = Runtime.getRuntime(); if (r.totalMemory() != r.maxMemory() || r.maxMemory() >> "
      "20 != 67) return;";
  EXPECT_EQ(judge("Main.java", in_java(heap))["verdict"], "AC");

  workspace.write("p/metadata.yaml", "{memoryLimitMb: 128, timeLimitMs: 5000}");
  EXPECT_EQ(
      judge("Main.java", in_java("var queue = new java.util.LinkedList<int[]>();\n"
                                 "for (int i = 0; i < 6000000; i++) { queue.add(new int[2]); if (i "
                                 ">= 1000000) queue.poll(); }\n"
                                 "queue = null; byte[] most = new byte[240 << 20];"))["verdict"],
      "AC");
  EXPECT_EQ(judge("Main.java", in_java("byte[] more = new byte[300 << 20];"),
                  {"--reveal", "verdict"})["verdict"],
            "MLE");
}

TEST_F(Machine, AProblemThatChangesHalfWayGivesNoVerdict) {
  workspace.write("p/2.in", "2 2\n");
  workspace.write("a.py", "import time\nopen('mark', 'w').close()\ntime.sleep(1)\nprint(3)");
  EXPECT_THAT(workspace.shell(R"(mkdir tmp; TMPDIR=$PWD/tmp puri judge p a.py --jobs 1 &
      timeout 60 sh -c 'until ls tmp/*/mark >/dev/null 2>&1; do sleep .01; done'; rm p/2.in; wait $!)"),
              Fails(3, "changed while it was being judged"));
}

// Each case and its answer are 3 MB. GNU time measures, since a child inherits this process's peak.
TEST_F(SlowMachine, MemoryDoesNotGrowWithTheCasesOrTheMembers) {
  workspace.write("big/generator.c",
                  "#include <stdio.h>\nint main(int c, char** v) { printf(\"%s %3000000s\\n\", "
                  "v[1], \"x\"); }");
  workspace.write("big/correct.c", adding_in_c("printf(\"%d %3000000s\\n\", a, \"y\");"));
  workspace.write("big/checker.c", "int main(void) { return 0; }");
  const auto peak_kb = [&](const std::string& call) {
    const Result result = workspace.shell(
        "puri judge " + call + " --jobs 1 >/dev/null; exec /usr/bin/time -f %M puri judge " + call +
        " --jobs 1 >/dev/null");
    EXPECT_LE(result.status, 1) << result;
    return std::stol(words_of(result.err).back());
  };
  constexpr long bound_kb = (50 + 4 * 6) << 10;
  EXPECT_LT(peak_kb("big big/correct.c --cases 30"), bound_kb);
  fs::remove(workspace.path() / "big/checker.c");
  for (int member = 0; member < 20; ++member)
    workspace.write("s/m" + std::to_string(member) + "/a.c", "int main() {}");
  EXPECT_LT(peak_kb("big s --cases 1 --reveal input --json"), bound_kb);
}

}  // namespace
}  // namespace puri::testing
