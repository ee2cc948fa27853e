// Python's fork server must never change a verdict.

#include "support/judging.hpp"

namespace puri::testing {
namespace {

std::string verdict_of(const std::string& code) {
  return judged(Workspace(), "moo", "a.py", code, {"--reveal", "verdict"})["verdict"];
}

// A program whose parent is Python was forked from the server.
const std::string is_served =
    "import os\nserved = 'python' in open(f'/proc/{os.getppid()}/comm').read()\n";

TEST(ForkServer, ServesTheLaterCasesAndItsFailuresAreConfirmedAfresh) {
  EXPECT_EQ(verdict_of(moo_in_python(is_served, "print(answer if served or n == 11 else 'x')")),
            "AC");
  EXPECT_EQ(verdict_of(moo_in_python(is_served, "print('x' if served else answer)")), "AC");
}

// Each of these prints a wrong answer in a fresh process after the first case. So it is accepted
// only if the server's child itself behaved.
TEST(SlowForkServer, AChildBehavesAsAFreshInterpreter) {
  const std::string only_served = "if not served and n != 11: answer = 'x'\n";
  for (const std::string ending : {
           "import threading\nthreading.Timer(.001, print, [answer]).start()",
           "import atexit\natexit.register(print, answer)",
           "print(answer, end='')\nexit()\nprint('x')",
           "if __name__ == '__main__' and 'PYTHONPATH' not in os.environ: print(answer)",
           "out = open(1, 'w')\nout.write(answer)",
       }) {
    EXPECT_EQ(verdict_of(moo_in_python(is_served + "input = open(0).read", only_served + ending)),
              "AC")
        << ending;
  }
}

TEST(ForkServer, LendsNoDepthModuleOrProcess) {
  const auto depth = [](int frames) {
    return moo_in_python("def f(k): return k and f(k - 1)",
                         "f(" + std::to_string(frames) + " if n == 5 else 0)\nprint(answer)");
  };
  EXPECT_EQ(verdict_of(depth(990)), "AC");
  EXPECT_EQ(verdict_of(depth(1000)), "RE");
  EXPECT_EQ(
      verdict_of(moo_in_python("import sys", "n == 5 and sys.modules['ctypes']\nprint(answer)")),
      "RE");
  EXPECT_EQ(verdict_of(moo_in_python("import os", "if n != 5 or os.fork(): print(answer)")), "RE");
}

}  // namespace
}  // namespace puri::testing
