#include "support/in_memory.hpp"

namespace puri::testing {
namespace {

using Formula = std::function<long(long)>;

FakeRunner::Behaviour computing(const Formula& formula) {
  return [=](long n, const RunRequest&) { return printing(std::to_string(formula(n))); };
}

Mistake mistake_of(const std::string& id, const Formula& formula) {
  const auto predict = [=](const std::string& input) {
    return Prediction::printing(std::to_string(formula(std::stol(input))));
  };
  const auto diverge = [=](const std::string&) { return Divergence{id + " diverges"}; };
  return {id, "text", {{predict, diverge}}};
}

const Formula squares = [](long n) { return n * n; };
const Formula odd_only = [](long n) { return n % 2 == 0 ? n * n : 2 * n; };

Doubling with_known_mistakes() {
  Doubling problem;
  const auto probes = [] {
    std::vector<Case> cases;
    for (long n = 1; n < 1000; n += 7) cases.push_back({Doubling::line(n), Doubling::line(2 * n)});
    return cases;
  };
  const auto features = [](const std::string& input) {
    return std::vector{InputFeature{"N", std::stol(input)}};
  };
  problem.known = {
      {mistake_of("squares", squares), mistake_of("odd-only", odd_only)}, probes, features};
  return problem;
}

TEST(Investigate, NamesTheOneModelThatAgreesEverywhere) {
  const Doubling problem = with_known_mistakes();
  for (const auto& [id, formula] : {std::pair{"squares", squares}, {"odd-only", odd_only}}) {
    const Judgement judgement = judged_in_memory(problem, FakeRunner(computing(formula)));
    EXPECT_EQ(ids_of(judgement.findings), Words{id});
    EXPECT_EQ(judgement.divergence.value().text.en, id + std::string(" diverges"));
  }
}

TEST(Investigate, AModelThatFitsInPartDoesNotProveASecondMistake) {
  Doubling problem = with_known_mistakes();
  const auto squares_above = [](long least) -> Formula {
    return [=](long n) { return n > least || n % 2 == 0 ? n * n : 2 * n; };
  };
  problem.known.mistakes = {mistake_of("even-squared", squares_above(1000))};
  const Findings findings =
      judged_in_memory(problem, FakeRunner(computing(squares_above(700)))).findings;
  ASSERT_EQ(ids_of(findings), (Words{"even-squared", "another-mistake"}));
  EXPECT_THAT(findings[1].text.en,
              AllOf(HasSubstr("may only look like it"), Not(HasSubstr("remains"))));
}

TEST(Investigate, GivesAPatternWhereNoModelFits) {
  const Judgement judgement = judged_in_memory(
      with_known_mistakes(), FakeRunner(computing([](long n) { return n > 777 ? n : 2 * n; })));
  EXPECT_EQ(judgement.counterexample.value().test.input, "778\n");
  ASSERT_EQ(ids_of(judgement.findings), Words{"pattern"});
  EXPECT_THAT(judgement.findings[0].text.en, HasSubstr("N ≥ 778"));
}

TEST(Investigate, NamesTheMistakesOfAnyProblem) {
  const Doubling problem;
  const FakeRunner constant(computing([](long) { return 5; }));
  EXPECT_EQ(ids_of(judged_in_memory(problem, constant).findings), Words{"ignores-input"});
  const FakeRunner chatty(
      [](long n, const RunRequest&) { return printing("N: " + std::to_string(2 * n)); });
  EXPECT_EQ(ids_of(judged_in_memory(problem, chatty).findings), Words{"extra-output"});
  const FakeRunner deep(
      [](long, const RunRequest&) { return crashing(CrashKind::too_deep, "RecursionError", 4); });
  const Findings findings = judged_in_memory(problem, deep).findings;
  ASSERT_EQ(ids_of(findings), Words{"recursion-depth"});
  EXPECT_EQ(findings[0].line, 4);
}

TEST(Investigate, ASanitizersLineStaysANumber) {
  FakeRunner runner(computing([](long n) { return n > 50 ? -n : 2 * n; }));
  runner.inspections[Inspection::checks] = [](long, const RunRequest&) {
    return Inspected{{{CrashKind::integer_overflow, "undefined-behaviour", "overflow", 26}}};
  };
  const Findings findings = judged_in_memory(Doubling(), runner).findings;
  ASSERT_EQ(ids_of(findings), Words{"integer-overflow"});
  EXPECT_EQ(findings[0].line, 26);
  EXPECT_THAT(findings[0].text.en, Not(HasSubstr("26")));
}

TEST(Investigate, AProgramThatChangesItsMindIsUnstableAndNotShrunk) {
  long calls = 0;
  const Judgement judgement =
      judged_in_memory(Doubling(), FakeRunner(computing([&](long) { return --calls; })));
  EXPECT_TRUE(judgement.ruling.unstable);
  EXPECT_EQ(judgement.counterexample.value().test.input, "100\n");
  EXPECT_EQ(ids_of(judgement.findings), Words{"unstable"});
}

TEST(Investigate, WhereverItIsStoppedItKeepsTheVerdictAndAnInputThatFails) {
  const Doubling problem = with_known_mistakes();
  const FakeRunner whole(computing(squares));
  judged_in_memory(problem, whole);
  for (int runs = 1; runs < whole.runs; ++runs) {
    const FakeRunner runner(computing(squares));
    const Judgement judgement =
        judged_in_memory(problem, runner, {.stop = [&] { return runner.runs >= runs; }});
    EXPECT_TRUE(judgement.interrupted) << runs;
    EXPECT_EQ(judgement.ruling.verdict, Verdict::WA);
    EXPECT_NE(judgement.counterexample.value().output, judgement.counterexample->test.answer);
  }
}

}  // namespace
}  // namespace puri::testing
