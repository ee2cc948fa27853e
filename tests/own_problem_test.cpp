// puri add and remove, and what needs no problem at all.

#include <fcntl.h>

#include <csignal>
#include <thread>

#include "base/strings.hpp"
#include "support/judging.hpp"

namespace puri::testing {
namespace {

const std::string list_format = "N 1..40; A[N] -9..9";
const std::string kept = ".local/share/puri/problems/";

class OwnProblem : public ::testing::Test {
 protected:
  OwnProblem() {
    workspace.write("right.py", "input()\nprint(max(map(int, input().split())))\n");
    workspace.write("wrong.py", "input()\nprint(max(0, *map(int, input().split())))\n");
    workspace.write("s/1.in", "2\r\n3 5");
    workspace.write("s/1.ans", "5\r\n");
  }

  Workspace workspace;
};

using SlowOwnProblem = OwnProblem;

TEST_F(OwnProblem, IsCopiedAndThenJudged) {
  ASSERT_EQ(
      workspace.puri({"add", "best", "--reference", "right.py", "--format", list_format}).status,
      0);
  fs::remove(workspace.path() / "right.py");
  const Json report =
      judged(workspace, "best", "a.py", workspace.read("wrong.py"), {"--cases", "20"});
  EXPECT_EQ(report["counterexample"]["input"], "1\n-1\n");
  EXPECT_THAT(workspace.puri({"solve", "best"}, "2\n4 7\n"), Prints("7\n"));
  EXPECT_EQ(workspace.puri({"validate", "best"}, "2\n4 70\n").status, 1);
  EXPECT_THAT(workspace.puri({"gen", "best", "--size", "max"}).out, ::testing::StartsWith("40\n"));
  EXPECT_THAT(workspace.puri({"list", "best"}).out, HasSubstr("best"));
  EXPECT_EQ(workspace.puri({"remove", "best"}).status, 0);
  EXPECT_THAT(workspace.puri({"gen", "best"}), Fails(2, "no problem"));
}

TEST_F(OwnProblem, NothingIsReplacedUnasked) {
  ASSERT_EQ(workspace.puri({"add", "best", "--format", list_format}).status, 0);
  EXPECT_THAT(workspace.puri({"add", "best", "--format", "N 1..2", "--title", "New"}),
              Fails(2, "--replace"));
  EXPECT_EQ(workspace.read(kept + "best/format.txt"), list_format + "\n");
  EXPECT_THAT(workspace.read(kept + "best/metadata.yaml"), Not(HasSubstr("New")));
  EXPECT_EQ(workspace.puri({"add", "best", "--format", "N 1..2", "--replace"}).status, 0);
  EXPECT_EQ(workspace.read(kept + "best/format.txt"), "N 1..2\n");
  for (const char* id : {"1080", "../up", ".draft"})
    EXPECT_EQ(workspace.puri({"add", id, "--format", "N 1..2"}).status, 2) << id;
  EXPECT_EQ(workspace.puri({"remove", "1080"}).status, 2);
}

TEST_F(OwnProblem, AFormatIsProposedButNotUsed) {
  EXPECT_THAT(workspace.puri({"add", "best", "--samples", "s"}).out,
              HasSubstr("puri add best --format 'N "));
  EXPECT_EQ(workspace.read(kept + "best/sample_1.in"), "2\n3 5\n");
  EXPECT_FALSE(fs::exists(workspace.path() / kept / "best/format.txt"));
  EXPECT_THAT(workspace.puri({"add", "best", "--format", "N 1..9; A[N] 1..4"}),
              Fails(2, "sample_1.in:2:3"));
}

TEST_F(OwnProblem, SamplesComeFromOjAndCph) {
  workspace.write("oj/test/sample-1.in", "1\n4\n");
  workspace.write("oj/test/sample-1.out", "4\n");
  workspace.write(
      "cph/.cph/.a.py_0f.prob",
      R"({"name": "Best", "timeLimit": 3000, "tests": [{"input": "1\n4", "output": "4"}]})");
  for (const std::string tool : {"oj", "cph"}) {
    ASSERT_EQ(workspace.puri({"add", tool, "--samples", tool}).status, 0);
    EXPECT_EQ(workspace.read(kept + tool + "/sample_1.out"), "4\n");
  }
  EXPECT_THAT(workspace.read(kept + "cph/metadata.yaml"), HasSubstr("3000"));
  fs::create_directory(workspace.path() / "empty");
  EXPECT_THAT(workspace.puri({"add", "none", "--samples", "empty"}), Fails(2, "has no samples"));
}

TEST_F(OwnProblem, RunComparesOneCase) {
  workspace.write("minus.txt", "1\n-3\n");
  EXPECT_EQ(workspace.puri({"run", "wrong.py", "--input", "s/1.in", "--expect", "s/1.ans"}).status,
            0);
  const Result result = workspace.puri(
      {"run", "wrong.py", "--input", "minus.txt", "--reference", "right.py", "--json"});
  EXPECT_EQ(result.status, 1);
  const Json run = Json::parse(result.out)["runs"][0];
  EXPECT_EQ(run["expected"], "-3\n");
  EXPECT_EQ(run["actual"], "0\n");
}

TEST_F(OwnProblem, OnlyTheLabelledTestThatDiffersIsShown) {
  workspace.write("swea/input.txt", "3\n");
  workspace.write("swea/output.txt", "#1 10\n#2 21\n#3 30\n");
  workspace.write("a.py", "for t in range(1, int(input()) + 1): print(f'#{t} {10 * t}')\n");
  const Result result = workspace.puri({"run", "swea", "a.py"});
  EXPECT_EQ(result.status, 1);
  EXPECT_THAT(result.out, AllOf(HasSubstr("#2 21"), HasSubstr("#2 20"), Not(HasSubstr("#3 30"))));
}

TEST_F(OwnProblem, AFormatAloneGivesInputs) {
  const Words command{"gen", "--format", "N 3..3; A[N] 1..10^9", "--seed", "5"};
  EXPECT_THAT(workspace.puri(command), Prints(workspace.puri(command).out));
  workspace.write("f.txt", "\xEF\xBB\xBFN 2..2\r\nA[N] 7..7\r\n");
  EXPECT_THAT(workspace.puri({"gen", "--format", "@f.txt"}), Prints("2\n7 7\n"));
  EXPECT_THAT(workspace.puri({"gen", "--format", "N 1..M"}), Fails(2, "--format:1:6"));
}

// Random cases of it nearly all say no.
TEST_F(SlowOwnProblem, CasesAreSteeredTowardsARareAnswer) {
  const auto program = [](const std::string& test) {
    return "#include <stdio.h>\nint main(void) { int a, b, c; scanf(\"%d %d %d\", &a, &b, &c);\n"
           "puts(" +
           test + " ? \"Yes\" : \"No\"); }\n";
  };
  workspace.write("right.c", program("a + 2 * b == c + 37"));
  workspace.write("wrong.c", program("a + 2 * b == c + 37 && a % 3"));
  const Result result = workspace.puri({"stress", "wrong.c", "--reference", "right.c", "--format",
                                        "a 1..100, b 1..100, c 1..100", "--json"});
  EXPECT_EQ(Json::parse(result.out)["counterexample"]["expected"], "Yes\n") << result;
}

TEST_F(SlowOwnProblem, ARepositoryOfBaekjoonHubCompletesAPack) {
  const std::string folder = "hub/백준/Bronze/9998. 최댓값/";
  workspace.write(
      folder + "README.md",
      "# [Bronze III] 최댓값 - 9998\n\n[문제 링크](https://www.acmicpc.net/problem/9998)\n\n"
      "### 문제 설명\n\n<p>가장 큰 수를 찾는다.</p>\n");
  workspace.write(folder + "최댓값.py", workspace.read("right.py"));
  workspace.write("pack/testcase/boj/9998/generator.py", "print('2\\n-4 -2')\n");
  ASSERT_EQ(workspace.puri({"packs", "add", "pack"}).status, 0);
  EXPECT_THAT(workspace.puri({"add", "hub"}).out, HasSubstr("Added 1 problem"));
  EXPECT_THAT(workspace.puri({"add", "hub"}).out, HasSubstr("Already there: 1"));
  EXPECT_THAT(workspace.puri({"show", "9998"}).out, HasSubstr("가장 큰 수를 찾는다."));
  EXPECT_EQ(
      judged(workspace, "9998", "a.py", workspace.read("wrong.py"), {"--cases", "2"})["verdict"],
      "WA");
}

// It prints the status of each request.
constexpr const char* poster = R"py(
import http.client, json, sys
body = json.dumps({"name": "A. Best", "url": "https://codeforces.com/contest/2/problem/A",
                   "tests": [{"input": "1\n4\n", "output": "4\n"}]})
plain = {"Content-Type": "application/json"}
for method, headers, text in [
        ("POST", {**plain, "Origin": "https://example.org"}, body),
        ("POST", {**plain, "Origin": "null"}, body),
        ("POST", {**plain, "Host": "example.org"}, body),
        ("POST", {"Content-Type": "text/plain"}, body),
        ("OPTIONS", plain, ""),
        ("POST", plain, "{"),
        ("POST", {**plain, "Content-Length": "9000000"}, ""),
        ("POST", {**plain, "Origin": "chrome-extension://a"}, body),
        ("POST", plain, body)]:
    connection = http.client.HTTPConnection("127.0.0.1", int(sys.argv[1]))
    connection.request(method, "/", text, headers)
    print(connection.getresponse().status, end=" ")
)py";

TEST_F(OwnProblem, TheListenerTakesOnlyWhatAnExtensionSends) {
  const int nothing = open("/dev/null", O_RDONLY | O_CLOEXEC);
  const pid_t listener =
      workspace.start({"bash", "-c", "exec puri add --listen --port 0 >said"}, nothing);
  close(nothing);
  for (int turn = 0; turn < 1000 && !workspace.read("said").ends_with("/\n"); ++turn)
    std::this_thread::sleep_for(std::chrono::milliseconds(20));
  const std::string address = workspace.read("said");
  EXPECT_THAT(address, ::testing::StartsWith("http://127.0.0.1:"));
  const std::string port = replace_all(address.substr(address.rfind(':') + 1), "/\n", "");
  EXPECT_THAT(workspace.run({"python3", "-c", poster, port}),
              Prints("403 403 403 403 403 400 413 200 400 "));
  kill(listener, SIGINT);
  EXPECT_EQ(workspace.finish(listener).status, 130);
  EXPECT_EQ(workspace.puri({"run", "cf-2a", "right.py"}).status, 0);
}

}  // namespace
}  // namespace puri::testing
