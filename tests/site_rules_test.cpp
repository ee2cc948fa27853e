// How a problem's own judge calls, times and feeds a program.

#include "problems/imports/imports.hpp"
#include "support/adding.hpp"

namespace puri::testing {
namespace {

class SiteRules : public ::testing::Test {
 protected:
  SiteRules() { workspace.share_builds(); }

  void add_task(const std::string& id, Json task) const {
    task["tests"] = Json::parse(R"([{"input": "1 2", "output": "3"}])");
    workspace.write("task.prob", task.dump());
    EXPECT_EQ(workspace.puri({"add", id, "--samples", "task.prob"}).status, 0);
  }

  Result stress(const std::string& file, const std::string& mine, const std::string& reference,
                const std::string& format) const {
    workspace.write(file, mine);
    workspace.write("ref.py", reference);
    return workspace.puri(
        {"stress", file, "--reference", "ref.py", "--format", format, "--cases", "9"});
  }

  const std::string dividing = "def solution(n, k):\n  return n // k";
  Workspace workspace;
};

using SlowSiteRules = SiteRules;

TEST_F(SiteRules, OnlySomeSitesGiveASlowerLanguageMore) {
  for (const auto& [id, link, time_ms, memory_mb] :
       {std::tuple{"a", "https://codeforces.com/contest/2/problem/A", 2000, 256},
        {"b", "https://atcoder.jp/contests/abc300/tasks/abc300_a", 2000, 256},
        {"c", "https://school.programmers.co.kr/learn/courses/30/lessons/2", 2000, 544},
        {"d", "https://www.acmicpc.net/problem/2", 8000, 544}}) {
    add_task(id, {{"url", link}, {"timeLimit", 2000}, {"memoryLimit", 256}});
    const Json report = judged(workspace, id, "a.py", "print(3)");
    EXPECT_EQ(std::tuple(report["time_limit_ms"], report["memory_limit_mb"]),
              std::tuple(time_ms, memory_mb))
        << link;
  }
}

TEST_F(SlowSiteRules, AdviceOnAJavaClassFollowsTheSite) {
  const auto notes = [&](const std::string& id, const std::string& name) {
    const std::string code =
        "class " + name + " { public static void main(String[] a) { System.out.println(3); } }";
    return judged(workspace, id, name + ".java", code)["notes"].dump();
  };
  for (const char* id : {"swea-2", "cf-2a", "mine"}) add_task(id, Json::object());
  EXPECT_THAT(notes("swea-2", "Solution"), Not(HasSubstr("to be named")));
  EXPECT_THAT(notes("swea-2", "Main"), HasSubstr("Main to be named Solution"));
  EXPECT_THAT(notes("cf-2a", "Solution"), Not(HasSubstr("to be named")));
  EXPECT_THAT(notes("mine", "Solution"), HasSubstr("Solution to be named Main"));
}

TEST_F(SiteRules, ATasksFilesAreGivenToTheProgramAndToTheReference) {
  add_task("files", Json::parse(R"({"input": {"type": "file", "fileName": "sum.in"},
                                    "output": {"type": "file", "fileName": "sum.out"}})"));
  const std::string code =
      "print('debugging')\nprint(sum(map(int, open('sum.in').read().split())), "
      "file=open('sum.out', 'w'))";
  EXPECT_EQ(findings_of(judged(workspace, "files", "a.py", code)), "no-reference");
  const Json report = judged(workspace, "files", "b.py", "print(sum(map(int, input().split())))",
                             {"--reference", "a.py", "--format", "a 1..9, b 1..9", "--cases", "9"});
  EXPECT_EQ(std::tuple(report["verdict"], report["evidence"]), std::tuple("AC", "full"));
  EXPECT_EQ(findings_of(report), "file-not-used file-not-used");
  EXPECT_EQ(workspace.puri({"run", "files", "a.py"}).status, 0);
}

TEST_F(SiteRules, AFormatsNamesFindTheirParametersWhateverTheirCase) {
  EXPECT_EQ(stress("a.py", "def solution(n, k):\n  return 0", dividing, "K 1..5, N 10..100").status,
            1);
  EXPECT_THAT(stress("a.py", dividing, dividing, "K 1..5, M 10..100"), Fails(2, "n"));
  EXPECT_THAT(stress("a.py", "def solution(k, n):\n  return n // k", dividing, "n 10..100, k 1..5"),
              Fails(2, "same order"));
}

TEST_F(SiteRules, TheProblemDecidesWhetherASourceIsAFunction) {
  const std::string tested =
      dividing + "\nif __name__ == '__main__':\n  print(solution(int(input()), int(input())))";
  EXPECT_EQ(stress("a.py", tested, dividing, "n 10..100, k 1..5").status, 0);
  const std::string program =
      "read = input\ndef solution(n):\n  return 2 * n\ndef main():\n  "
      "print(solution(int(read())))\nmain()";
  EXPECT_EQ(stress("a.py", program, "print(2 * int(input()))", "n 1..9").status, 0);
  EXPECT_EQ(stress("a.py", "print(2 * int(input()))", program, "n 1..9").status, 0);
}

TEST(Hub, ATablesColumnsTakeTheOrderOfTheSignature) {
  const std::string readme =
      "# [level 3] Work - 2\n[문제 "
      "링크](https://school.programmers.co.kr/learn/courses/30/lessons/2)\n"
      "### 문제 설명\n<h5>입출력 예</h5><table><tr><th>works</th><th>n</th><th>result</th></tr>"
      "<tr><td>[4, 3]</td><td>1</td><td>6</td></tr></table>";
  const ProblemParts parts = read_hub_readme(readme, Words{"n", "works"}).parts;
  EXPECT_EQ(parts.parameters, (Words{"n", "works"}));
  EXPECT_EQ(parts.samples.at(0).input, "[1,[4,3]]\n");
}

TEST_F(SlowSiteRules, ArgumentsInATablesOrderReachTheirParametersInEachLanguage) {
  workspace.write("q/metadata.yaml", "parameters: [works, n]");
  workspace.write("q/sample_1.in", "[[4,3],1]\n");
  workspace.write("q/sample_1.out", "3\n");
  for (const auto& [file, code] : std::vector<std::pair<std::string, std::string>>{
           {"a.py", "def solution(n, works):\n  return works[n]"},
           {"a.js",
            "function solution(n, works) { return works[n]; }\n"
            "if (require.main === module) require('fs').readFileSync(0).absent();"},
           {"a.cpp",
            "#include <vector>\nint solution(int n, std::vector<int> works) { return works[n]; }"},
           {"Solution.java",
            "class Solution { public int solution(int n, int[] works) { return works[n]; }\n"
            "public static void main(String[] a) throws Exception { System.in.read(); } }"}})
    EXPECT_EQ(judged(workspace, "q", file, code)["verdict"], "AC") << file;
  fs::copy(workspace.path() / "a.py", workspace.path() / "q/correct.py");
  const Json report = judged(workspace, "q", "b.py", "def solution(a, b):\n  return b[a]");
  EXPECT_EQ(std::tuple(report["verdict"], findings_of(report)), std::tuple("AC", ""));
}

TEST_F(SiteRules, AnArgumentKeepsDecimalsThatTheFormatWouldNotMake) {
  workspace.write("q/correct.py", "def solution(x):\n  return 8 * x");
  workspace.write("q/format.txt", "x 0.0..1.0");
  EXPECT_THAT(workspace.puri({"solve", "q"}, "[0.125]"), Prints("1\n"));
}

}  // namespace
}  // namespace puri::testing
