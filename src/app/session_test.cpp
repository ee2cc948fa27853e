#include <atomic>
#include <future>

#include "app/judge.hpp"
#include "app/solve.hpp"
#include "support/judging.hpp"

namespace puri::testing {
namespace {

// A session in this process, with a workspace for its home and a problem `p` in it.
class App : public ::testing::Test {
 protected:
  App() {
    workspace.lend_home();
    workspace.write("p/metadata.yaml", "timeLimitMs: 100000");
    workspace.write("p/correct.c", program(R"(printf("%d\n", 2 * n);)"));
    workspace.write("p/generator_a.c", generator(1000));
    workspace.write("p/generator_b.c", generator(2000));
  }

  static std::string program(const std::string& statements) {
    return "#include <stdio.h>\n#include <unistd.h>\nint main(void) { int n; scanf(\"%d\", &n); " +
           statements + " }\n";
  }
  static std::string generator(int base) {
    return "#include <stdio.h>\n#include <stdlib.h>\nint main(int c, char** v) { "
           "printf(\"%d\\n\", " +
           std::to_string(base) + " + atoi(v[1])); }\n";
  }

  [[nodiscard]] ProblemChoice problem(std::size_t cases = 6) const {
    return {workspace.path() / "p", {}, cases};
  }
  JudgeRequest request_for(const std::string& name, const std::string& statements) {
    workspace.write(name, program(statements));
    return {problem(), {workspace.path() / name}};
  }

  Workspace workspace;
  Session session;
};

TEST_F(App, TwoRequestsRunAtOnceAndOneIsCancelledAlone) {
  const JudgeRequest hangs = request_for("hangs.c", "pause();");
  const JudgeRequest right = request_for("right.c", R"(printf("%d\n", n + n);)");
  std::atomic<bool> running = false;
  std::atomic<bool> cancelled = false;
  std::atomic<std::size_t> furthest = 0;
  const Client waiting{{1, [&] { return cancelled.load(); },
                        [&](const Progress& progress) {
                          running = running || progress.phase == Phase::running_cases;
                          furthest = std::max<std::size_t>(furthest, progress.done);
                        }}};
  auto first = std::async(std::launch::async, [&] { return judge_file(session, hangs, waiting); });
  while (!running && first.wait_for(std::chrono::milliseconds(5)) != std::future_status::ready) {
  }

  std::size_t last_case = 0;
  const Client other{{.progress = [&](const Progress& progress) {
    last_case = std::max(last_case, progress.done);
  }}};
  EXPECT_EQ(judge_file(session, right, other).report.ruling.verdict, Verdict::AC);
  EXPECT_EQ(last_case, 6);
  EXPECT_EQ(furthest, 1);
  cancelled = true;
  EXPECT_THROW(first.get(), Stopped);
  EXPECT_EQ(judge_file(session, right, {}).report.ruling.cases_run(), 6);
}

TEST_F(App, ASeedMeansTheSameInputToGenAndToTheJudge) {
  const auto opened = session.open(problem());
  for (std::uint64_t seed = 1; seed <= 6; ++seed)
    EXPECT_EQ(make_input(session, {problem(), seed}, {}),
              opened->cases->at(seed - 1, {}).value.input);
  EXPECT_EQ(make_input(session, {problem(), 3}, {}), "2003\n");
}

TEST_F(App, AProblemIsKeptUntilItsContentChanges) {
  const auto opened = session.open(problem());
  EXPECT_EQ(session.open(problem()), opened);
  const fs::path file = workspace.path() / "p/generator_a.c";
  const auto time = fs::last_write_time(file);
  workspace.write("p/generator_a.c", generator(3000));
  fs::last_write_time(file, time);
  EXPECT_NE(session.open(problem())->version, opened->version);
}

TEST_F(App, TheLastCounterexampleIsTriedFirstWhateverTheNumberOfCases) {
  JudgeRequest request = request_for("a.c", R"(printf("%d\n", n == 2005 ? 0 : 2 * n);)");
  EXPECT_EQ(judge_file(session, request, {}).report.ruling.cases_run(), 5);
  request.problem = problem(2);
  const Ruling again = judge_file(session, request, {}).report.ruling;
  EXPECT_EQ(std::pair(again.verdict, again.cases_run()), std::pair(Verdict::WA, 1UL));
}

}  // namespace
}  // namespace puri::testing
