// From a problem's page to a counterexample, and the other ways to bring a function or a driver.

#include "base/strings.hpp"
#include "support/judging.hpp"

namespace puri::testing {
namespace {

class AnyFunction : public ::testing::Test {
 protected:
  AnyFunction() {
    workspace.share_builds();
    workspace.write("right.py", "def solution(marks):\n    return max(marks)\n");
  }

  Result add_page(const std::string& id, const std::string& more_rules = "") {
    return workspace.puri({"add", id, "--statement", "-", "--reference", "right.py"},
                          "문제 설명\n가장 큰 점수를 구하세요.\n제한사항\n1 ≤ marks의 길이 ≤ 9\n"
                          "-9 ≤ marks의 원소 ≤ 9\n" +
                              more_rules + "입출력 예\nmarks\tresult\n[3, 5]\t5\n");
  }

  Json judge(const std::string& id, const std::string& file, const std::string& code) {
    return judged(workspace, id, file, code, {"--cases", "20"});
  }

  const std::string from_zero = "def solution(marks):\n    return max(marks + [0])\n";
  Workspace workspace;
};

using SlowAnyFunction = AnyFunction;

TEST_F(AnyFunction, APastedPageIsEnoughForACounterexample) {
  EXPECT_THAT(add_page("best").out, HasSubstr("-9..9"));
  const Json report = judge("best", "a.py", from_zero);
  EXPECT_EQ(report["verdict"], "WA");
  EXPECT_EQ(report["counterexample"]["input"], "[[-1]]\n");
}

TEST_F(AnyFunction, AnUnreadRuleLeavesItUnsureUntilTheFormatIsConfirmed) {
  const std::string rule = "합격한 학생이 반드시 있습니다.";
  EXPECT_THAT(add_page("best", rule + "\n").out, HasSubstr(rule));
  workspace.write("a.py", from_zero);
  const Result unsure = workspace.puri({"judge", "best", "a.py", "--cases", "20"});
  EXPECT_EQ(unsure.status, 4);
  EXPECT_THAT(unsure.out, HasSubstr(rule));
  EXPECT_EQ(judge("best", "b.py", "def solution(marks):\n    return 0\n")["verdict"], "WA");
  ASSERT_EQ(workspace.puri({"add", "best", "--confirm-format"}).status, 0);
  EXPECT_EQ(judge("best", "a.py", from_zero)["verdict"], "WA");
}

TEST_F(AnyFunction, AFormatThatWasReadRefusesNoInputOfTheUsers) {
  ASSERT_EQ(add_page("best").status, 0);
  EXPECT_THAT(workspace.puri({"solve", "best"}, "[[70, 4]]"), Prints("70\n"));
}

TEST_F(AnyFunction, ProgrammersNumbersNeedNoPrefix) {
  ASSERT_EQ(add_page("programmers-900002").status, 0);
  workspace.write("900002.py", from_zero);
  EXPECT_EQ(workspace.puri({"judge", "900002.py", "--cases", "20"}).status, 1);
  EXPECT_THAT(workspace.puri({"show", "900002"}).out, HasSubstr("가장 큰 점수"));
  ASSERT_EQ(add_page("programmers-1080").status, 0);
  EXPECT_THAT(workspace.puri({"show", "1080"}), Fails(2, "boj-1080"));
  EXPECT_EQ(workspace.puri({"show", "boj-1080"}).status, 0);
  EXPECT_EQ(judge("1080", "a.py", from_zero)["counterexample"]["input"], "[[-1]]\n");
}

TEST_F(AnyFunction, AcceptedCodeWithAMainOfItsOwnIsStillTheReference) {
  workspace.write("hub/README.md",
                  "# [level 1] 두 배 - 24\n\n"
                  "[문제 링크](https://school.programmers.co.kr/learn/courses/30/lessons/24)\n\n"
                  "### 문제 설명\n\n<h5>입출력 예</h5><table><tr><th>n</th><th>result</th></tr>"
                  "<tr><td>1</td><td>2</td></tr></table>");
  workspace.write("hub/a.py",
                  "def solution(n):\n    return 2 * n\n"
                  "if __name__ == '__main__':\n    print(solution(int(input())))\n");
  ASSERT_EQ(workspace.puri({"add", "hub"}).status, 0);
  EXPECT_THAT(workspace.puri({"solve", "programmers-24"}, "[7]"), Prints("14\n"));
}

TEST_F(AnyFunction, AGeneratorsCaseShrinksAsJsonWithinItsValidator) {
  workspace.write("make.py", "print([[-7, -3, -8, -4, -6, -5]])\n");
  workspace.write("check.py",
                  "import json\nmarks, = json.loads(input())\n"
                  "assert len(marks) >= 2 and all(mark <= -2 for mark in marks)\n");
  ASSERT_EQ(workspace
                .puri({"add", "best", "--reference", "right.py", "--generator", "make.py",
                       "--validator", "check.py"})
                .status,
            0);
  EXPECT_EQ(judge("best", "a.py", from_zero)["counterexample"]["input"], "[[-2,-2]]\n");
}

TEST_F(SlowAnyFunction, TheHuntKeepsToTheSizeOfNumbersThatAValidatorDoesNotBound) {
  workspace.write("make.py", "import random\nprint([random.sample(range(100), 3)])\n");
  workspace.write("check.py", "import json\nassert json.loads(input())[0]\n");
  ASSERT_EQ(workspace
                .puri({"add", "best", "--reference", "right.py", "--generator", "make.py",
                       "--validator", "check.py"})
                .status,
            0);
  const Json report =
      judged(workspace, "best", "a.py", "def solution(marks):\n    return min(max(marks), 100)\n",
             {"--cases", "20", "--hunt", "1"});
  EXPECT_EQ(report["verdict"], "AC");
  EXPECT_FALSE(report["hunt"].is_null());
}

TEST_F(AnyFunction, CTakesAnArrayWithItsLength) {
  ASSERT_EQ(add_page("best").status, 0);
  const Json report = judge("best", "a.c",
                            "#include <stddef.h>\nint solution(int marks[], size_t marks_len) {\n"
                            "  int best = 0;\n  for (size_t i = 0; i < marks_len; i++)\n"
                            "    if (marks[i] > best) best = marks[i];\n  return best;\n}\n");
  EXPECT_EQ(report["counterexample"]["input"], "[[-1]]\n");
}

TEST_F(SlowAnyFunction, AJavaReferenceThatOverflowsConvictsNobody) {
  workspace.write("Solution.java", "class Solution { int solution(int n) { return n * n; } }\n");
  ASSERT_EQ(
      workspace.puri({"add", "square", "--reference", "Solution.java", "--format", "n 1..46341"})
          .status,
      0);
  EXPECT_EQ(judge("square", "a.py", "def solution(n):\n    return n * n\n")["verdict"], "AC");
  EXPECT_EQ(judge("square", "b.py", "def solution(n):\n    return n + n\n")["verdict"], "WA");
}

TEST_F(SlowAnyFunction, ATestsOwnDriverIsBuiltWithTheSource) {
  workspace.write("s/1.in", "4\n");
  workspace.write("s/1.out", "8\n");
  for (const auto& [file, code, driver, main] : std::vector<std::array<std::string, 4>>{
           {"user.c", "int twice(int n) { return 2 * n; }\n", "main.c",
            "#include <stdio.h>\nint twice(int);\n"
            "int main(void) { int n; scanf(\"%d\", &n); printf(\"%d\\n\", twice(n)); }\n"},
           {"solution.py", "def twice(n):\n    return 2 * n\n", "main.py",
            "from solution import twice\nif __name__ == '__main__':\n"
            "    print(twice(int(input())))\n"},
           {"UserSolution.java", "class UserSolution { int twice(int n) { return 2 * n; } }\n",
            "Solution.java",
            "import java.util.*;\npublic class Solution {\n"
            "  public static void main(String[] words) {\n"
            "    System.out.println(new UserSolution().twice(new Scanner(System.in).nextInt()));\n"
            "  }\n}\n"}}) {
    workspace.write(file, code);
    workspace.write(driver, main);
    const Result result = workspace.puri({"run", "s", file, "--with", driver});
    EXPECT_EQ(result.status, 0) << result;
  }
  workspace.write("misspelt.c", "int twise(int n) { return 2 * n; }\n");
  EXPECT_THAT(workspace.puri({"run", "s", "misspelt.c", "--with", "main.c"}).out,
              HasSubstr("twice"));
  EXPECT_THAT(workspace.puri({"run", "s", "user.c", "--with", "main.py"}), Fails(2, "language"));
}

}  // namespace
}  // namespace puri::testing
