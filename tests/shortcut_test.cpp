// A server that runs a program's short cases must never change a verdict.

#include "program/sandbox_runner.hpp"
#include "support/judging.hpp"

namespace puri::testing {
namespace {

Json verdict_on(const std::string& code) {
  return judged(Workspace(), "moo", "a.py", code, {"--reveal", "verdict"});
}

// A program whose parent is Python was forked from the server.
const std::string is_served =
    "import os\nserved = 'python' in open(f'/proc/{os.getppid()}/comm').read()\n";

// Runs programs in this process, where a test can choose the shortcut and see that it was taken.
class ForkServer : public ::testing::Test {
 protected:
  ForkServer() { workspace.lend_home(); }

  SandboxRunner runner_of(const std::string& code) {
    const SourceFile source =
        prepare_source("a", *language_named(toolbox.languages(), language), code);
    return {toolbox, build(toolbox, source, Variant::usual, {}), {1000, 128}};
  }
  static Execution run(const Runner& runner, Pace pace) {
    return runner.run({"5\n", pace, 1000}, never);
  }

  // What a served child prints and how it crashes, which must be what a fresh process does.
  std::string served_result(const std::string& code) {
    const SandboxRunner runner = runner_of(code);
    const Execution fresh = run(runner, Pace::fresh);
    for (int twice = 0; twice < 2; ++twice) {
      const Execution served = run(runner, Pace::quick);
      EXPECT_TRUE(served.by_shortcut) << code;
      EXPECT_TRUE(served.errors == fresh.errors || language != "python") << code;
      EXPECT_EQ(
          std::tie(served.output, served.exit_code, served.signal, served.crash.name,
                   served.crash.line),
          std::tie(fresh.output, fresh.exit_code, fresh.signal, fresh.crash.name, fresh.crash.line))
          << code;
    }
    return fresh.output + fresh.crash.name;
  }

  std::string language = "python";
  Workspace workspace;
  Toolbox toolbox;
};

TEST_F(ForkServer, ServesOnlyTheQuickRuns) {
  const SandboxRunner runner = runner_of(is_served + "print(served)");
  EXPECT_EQ(run(runner, Pace::quick).output, "True\n");
  EXPECT_EQ(run(runner, Pace::fresh).output, "False\n");
}

TEST_F(ForkServer, AChildBehavesAsAFreshInterpreter) {
  for (const std::string ending : {
           "import threading\nthreading.Timer(.001, print, [answer], dict(end='')).start()",
           "import atexit\natexit.register(print, answer, end='')",
           "print(answer, end='')\nexit()\nprint('x')",
           "if __name__ == '__main__' and 'PYTHONPATH' not in os.environ: print(answer, end='')",
           "out = open(1, 'w')\nout.write(answer)",
           "import resource as r\nr.setrlimit(r.RLIMIT_STACK, (2**29, -1))\nprint(answer, end='')",
       }) {
    EXPECT_EQ(served_result(moo_in_python("import os\ninput = open(0).read", ending)), "o");
  }
}

TEST_F(ForkServer, LendsNoDepthModuleOrProcess) {
  const std::string recursion = "def f(k): return k and f(k - 1)\n";
  EXPECT_EQ(served_result(recursion + "f(990)"), "");
  EXPECT_EQ(served_result(recursion + "f(1000)"), "RecursionError");
  EXPECT_EQ(served_result("import sys\nsys.modules['ctypes']"), "KeyError");
  EXPECT_EQ(run(runner_of("import os\nos.fork()"), Pace::quick).crash.name, "PermissionError");
}

TEST_F(ForkServer, LoadsAheadOnlyWhatTheProgramImports) {
  const std::string loaded =
      "import sys\nprint('heapq' in sys.modules, 'decimal' in sys.modules)\n";
  EXPECT_EQ(run(runner_of(loaded + "import heapq"), Pace::quick).output, "True False\n");
}

TEST_F(ForkServer, NoRunLeavesItsDescriptorsFlagsToTheNext) {
  EXPECT_EQ(served_result("import os\nfor fd in 0, 1, 2:\n  assert os.get_blocking(fd)\n"
                          "  os.set_blocking(fd, False)"),
            "");
}

TEST_F(ForkServer, GivesManyHashSeedsToAProgramThatMayDependOnTheOrderOfASet) {
  // It shows its seed without naming anything that has to do with sets.
  const auto seeds_met = [&](const std::string& code) {
    const SandboxRunner runner = runner_of(code + "\nprint('a'.__hash__())");
    std::set<std::string> seeds;
    for (int i = 0; i < 3 * cases_per_hash_seed; ++i) {
      const Execution served = run(runner, Pace::quick);
      EXPECT_TRUE(served.by_shortcut) << code;
      seeds.insert(served.output);
    }
    return seeds.size();
  };
  for (const char* code : {"{'a', 'b'}", "set('ab')", "{x for x in 'ab'}", "{}.keys() - []",
                           "{('a'[:1], 1)}", "hash('a')"})
    EXPECT_EQ(seeds_met(code), 3) << code;
  for (const char* code :
       {"{}", "{'a': 1, 'b': 2}", "{x: 1 for x in 'ab'}", "f'{1}'  # set", "{}.items()"})
    EXPECT_EQ(seeds_met(code), 1) << code;
}

TEST_F(ForkServer, LeavesChanceAsAFreshProcessHasIt) {
  served_result("import random\nrandom.seed(7)\nprint(random.random(), random.gauss(0, 1))");
  const SandboxRunner unseeded = runner_of("import random\nprint(random.random())");
  EXPECT_NE(run(unseeded, Pace::quick).output, run(unseeded, Pace::quick).output);
}

TEST_F(ForkServer, SkipsPythonsLastStepsOnlyWhereTheyDoNothing) {
  EXPECT_EQ(served_result("import sys\nsys.stdout.write('a')\nexit(0)"), "a");
  EXPECT_EQ(served_result("print('a', end='')\n[][1]"), "aIndexError");
  EXPECT_EQ(served_result("import sys\nsys.exit(3)"), "NZEC");
  EXPECT_EQ(
      served_result("import sys, io\nout = io.TextIOWrapper(sys.stdout.buffer)\nout.write('a')"),
      "a");
  EXPECT_EQ(served_result("class A:\n  def __del__(self): print('a')\nkept = A()"), "a\n");
}

using SlowWarmServer = ForkServer;

TEST_F(SlowWarmServer, GivesJavaNewStaticsAndStreamsForEachCase) {
  language = "java";
  const auto in_main = [](const std::string& statements) {
    return "import java.io.*; public class Main { static int runs; public static void "
           "main(String[] a) throws Exception {\n" +
           statements + "} }";
  };
  EXPECT_EQ(
      served_result(in_main(
          "var in = new java.util.Scanner(System.in); System.out.print(in.nextInt() + runs++);\n"
          "new PrintWriter(System.out).print(\"lost\"); System.out.write('x'); in.close();")),
      "5");
  EXPECT_EQ(served_result(in_main(
                "System.out.print(\"한\"); System.out.close(); System.out.print(1); a[0] = null;")),
            "한ArrayIndexOutOfBounds");
  const Execution exited =
      run(runner_of(in_main("new Thread(() -> System.out.print(1)).start();")), Pace::quick);
  EXPECT_EQ(exited.output, "1");
  // The text hides the exit, so it is the server's end that must lead to a fresh process.
  const Execution hidden = run(runner_of(in_main("System.\\u0065xit(3);")), Pace::quick);
  EXPECT_EQ(std::pair(hidden.exit_code, hidden.by_shortcut), std::pair(3, false));
}

TEST_F(SlowWarmServer, GivesNodeNewGlobalsAndWaitsForItsEvents) {
  language = "node";
  const std::string lines =
      "const lines = require('readline').createInterface({input: process.stdin});\n";
  for (const auto& [code, result] : std::vector<std::pair<std::string, std::string>>{
           {"runs = (globalThis.runs ?? 0) + 1; console.log(runs, Math.mine); Math.mine = 1",
            "1 undefined\n"},
           {"console.log(+require('fs').readFileSync(0) + "
            "+require('fs').readFileSync('/dev/stdin'), [1n])",
            "10 [ 1n ]\n"},
           {lines + "lines.on('line', (l) => console.log(l)).on('close', () => { process.exit(); "
                    "console.log('x'); })",
            "5\n"},
           {lines + "(async () => { for await (const l of lines) process.stdout.write(l); })()",
            "5"},
           {"try { process.exit(3); } catch { console.log('x'); }", "NZEC"},
           {lines + "lines.on('line', () =>\nnull.x)", "TypeError"}})
    EXPECT_EQ(served_result(code), result) << code;
  for (const char* code : {"setTimeout(() => console.log(1))", "console.log(+!!require('os'))",
                           "console.log(process.argv.length - 1)"}) {
    const Execution other = run(runner_of(code), Pace::quick);
    EXPECT_EQ(std::pair(other.output, other.by_shortcut), std::pair(std::string("1\n"), false))
        << code;
  }
}

TEST(Shortcuts, HideNoFailureOfAFreshProcess) {
  EXPECT_EQ(verdict_on(
                moo_in_python(is_served, "print(answer if served or n == 11 else 'x')"))["verdict"],
            "WA");
}

TEST(SlowShortcuts, AFailureThatOnlyTheShortcutCausesIsNoVerdict) {
  const Json report = verdict_on(moo_in_python(is_served, "print('x' if served else answer)"));
  EXPECT_EQ(report["verdict"], "AC");
  EXPECT_EQ(report["cases_run"], 197);
}

TEST(Shortcuts, AProgramThatIsWrongNowAndThenIsUnstable) {
  for (const char* is_wrong : {"os.urandom(1)[0] < 32", "next(iter(set('abcdefgh'))) == 'd'"}) {
    const Json report = judged(
        Workspace(), "moo", "a.py",
        moo_in_python("import os", "print('x' if " + std::string(is_wrong) + " else answer)"));
    EXPECT_EQ(report["verdict"], "WA") << is_wrong;
    EXPECT_EQ(report["unstable"], true) << is_wrong;
  }
}

}  // namespace
}  // namespace puri::testing
