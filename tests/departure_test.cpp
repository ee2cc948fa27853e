// The first wrong state, classic slips and synthesised fixes, through the command.

#include "support/judging.hpp"

namespace puri::testing {
namespace {

class Departures : public ::testing::Test {
 protected:
  Departures() { workspace.share_builds(); }

  // One of the programs that the benchmark has.
  Result judge_wrong(const std::string& name, Words flags) {
    flags.insert(flags.begin(), {"judge", name.substr(0, name.find('_')),
                                 PURI_SOURCE_DIR "/bench/wrong/" + name, "--search-time", "1"});
    return workspace.puri(flags);
  }

  Json stress(const std::string& code, const std::string& reference, const std::string& format,
              Words flags) {
    workspace.write("a.py", code);
    workspace.write("right.py", reference);
    flags.insert(flags.begin(), {"stress", "a.py", "--reference", "right.py", "--format", format,
                                 "--cases", "60", "--json"});
    return Json::parse(workspace.puri(flags).out);
  }

  Workspace workspace;
};

using SlowDepartures = Departures;

TEST_F(Departures, NameTheTurnTheVariableAndTheLineFromTheTraceOn) {
  const std::string program = "14891_turns_at_once.py";
  const Json report = Json::parse(judge_wrong(program, {"--reveal", "trace", "--json"}).out);
  const Json& departure = report["departure"];
  ASSERT_TRUE(departure.is_object());
  EXPECT_EQ(departure["variable"], "wheel");
  EXPECT_EQ(departure["turn"], 1);
  EXPECT_EQ(departure["line"], 16);
  EXPECT_NE(departure["yours"], departure["right"]);
  EXPECT_EQ(departure["right"], report["right_states"][1]["parts"][0]["value"]);
  EXPECT_EQ(report["trace"]["steps"][departure["step"].get<int>()]["line"], 16);

  const Json lower = Json::parse(judge_wrong(program, {"--reveal", "line", "--json"}).out);
  EXPECT_TRUE(lower["departure"].is_null());
  EXPECT_TRUE(lower["right_states"].empty());
  EXPECT_EQ(lower["suspects"][0]["line"], 16);
}

TEST_F(SlowDepartures, ALessonsStatesAreDrawnBesideTheProgramsOwn) {
  const Result result = judge_wrong("3190_apple_stays.cpp",
                                    {"--reveal", "trace", "--locale", "ko", "--html", "a.html"});
  EXPECT_THAT(result.out, AllOf(HasSubstr("초 뒤: 여기서 처음으로"), HasSubstr("변수 occupied에서"),
                                HasSubstr("<■>")));
  EXPECT_THAT(workspace.read("a.html"),
              AllOf(HasSubstr("class=\"departure\""), HasSubstr("data-jump=\"departure\"")));
}

TEST_F(SlowDepartures, ARightTableWithAWrongAnswerHasNone) {
  const Json report =
      Json::parse(judge_wrong("11053_last_entry.py", {"--reveal", "trace", "--json"}).out);
  EXPECT_TRUE(report["departure"].is_null());
  EXPECT_GT(report["right_states"].size(), 2);
}

TEST_F(SlowDepartures, AnotherOrderOfTurnsIsNone) {
  const Json report = judged(workspace, "12865", "a.py", R"(n, k = map(int, input().split())
best = [0] * (k + 1)
for weight, value in sorted(tuple(map(int, input().split())) for _ in range(n)):
    for room in range(k, weight - 1, -1):
        best[room] = max(best[room], best[room - weight] + value)
print(best[k] if n < 3 else best[k - 1])
)",
                             {"--reveal", "trace", "--search-time", "1"});
  EXPECT_EQ(report["verdict"], "WA");
  EXPECT_TRUE(report["departure"].is_null());
}

// Each turn, every cell takes the larger of itself and its left neighbour less one.
constexpr auto spreading = R"(n, t = map(int, input().split())
heat = list(map(int, input().split()))
for _ in range(t):
    heat = [max(heat[i], heat[i - 1] - 1 if i else 0) for i in range(n)]
print(sum(heat))
)";

TEST_F(SlowDepartures, AReferencesMainLoopStandsInForALesson) {
  const Json report =
      stress(R"(n, t = map(int, input().split())
a = [0] + list(map(int, input().split()))
while t:
    t -= 1
    for i in range(n, 1, -1):
        if a[i - 1] > a[i] and a[i - 1] != 9:
            a[i] = a[i - 1] - 1
print(sum(a))
)",
             spreading, "n 2..6, t 1..4; a[n] 0..9", {"--reveal", "trace", "--search-time", "1"});
  ASSERT_TRUE(report["departure"].is_object());
  EXPECT_EQ(report["departure"]["variable"], "a");
  EXPECT_EQ(report["departure"]["line"], 7);
  EXPECT_THAT(report["right_states"].dump(), Not(HasSubstr("heat")));
}

TEST_F(SlowDepartures, AShortRunIsChosenOverASmallInput) {
  // It goes wrong once it has counted to 9,000, for which two large numbers need fewer turns.
  const std::string counting =
      "a, b = map(int, input().split())\nt = s = 0\nwhile s < a:\n    s += b\n    t += 1\n";
  const Json report = stress(counting + "print(t + (s > 9000))\n", counting + "print(t)\n",
                             "a 1..9999, b 1..999", {"--reveal", "line", "--search-time", "1"});
  EXPECT_LT(std::stoi(report["counterexample"]["expected"].get<std::string>()), 50);
  EXPECT_THAT(report["findings"].dump(), HasSubstr("shorter-run"));
}

TEST_F(Departures, AClassicSlipIsNamedOnlyIfMendingItHelps) {
  const std::string reference = "n = int(input())\nprint(n)\n";
  const std::string table = "n = int(input())\ng = [[0] * 2] * n\n";
  const Json slip =
      stress(table + "g[0][0] = n\nprint(sum(map(sum, g)))\n", reference, "n 1..9", {});
  EXPECT_EQ(diagnosis_of(slip), "shared-rows");
  EXPECT_THAT(slip["diagnosis"]["text"].get<std::string>(), ::testing::StartsWith("Line 2:"));
  EXPECT_EQ(diagnosis_of(stress(table + "print(min(n, 5))\n", reference, "n 1..9", {})), "unknown");
}

TEST_F(SlowDepartures, AFormulaAndAConditionAreSynthesised) {
  const Json formula = stress("a, b, c = map(int, input().split())\ndays = c // a\nprint(days)\n",
                              "a, b, c = map(int, input().split())\nprint(-((b - c) // (a - b)))\n",
                              "a 2..20, b 1..a-1, c a..100", {"--reveal", "fix"});
  EXPECT_EQ(formula["fix"]["lines"], Json::array({2}));
  const std::string start = "a, b, c = map(int, input().split())\n";
  const Json condition = stress(start + "if a > b:\n    print('Yes')\nelse:\n    print('No')\n",
                                start + "print('Yes' if a > b or a + c == b else 'No')\n",
                                "a 1..4, b 1..8, c 1..4", {"--reveal", "fix"});
  EXPECT_THAT(condition["fix"]["patch"].get<std::string>(), HasSubstr("+if a > b or "));
}

}  // namespace
}  // namespace puri::testing
