#include "judge/doubts.hpp"

#include "support/in_memory.hpp"

namespace puri::testing {
namespace {

using Level = Trust::Level;

// The program is wrong on the numbers that `is_wrong` picks.
Judgement judged_with_doubts(std::function<Level(long, const Charge&)> trust_in,
                             const std::function<bool(long)>& is_wrong) {
  Doubling problem;
  problem.trust_in = std::move(trust_in);
  return judged_in_memory(problem, FakeRunner([&](long n, const RunRequest&) {
                            return printing(std::to_string(2 * n + (is_wrong(n) ? 1 : 0)));
                          }));
}

Level suspect_until_shared(long /*n*/, const Charge& charge) {
  return charge.shares_problem ? Level::sound : Level::suspect_reference;
}

TEST(Doubts, AFailureInDoubtIsShrunkAndGivesItsReason) {
  const Judgement judgement = judged_with_doubts(
      [](long, const Charge&) { return Level::doubtful; }, [](long n) { return n > 250; });
  EXPECT_EQ(judgement.ruling.verdict, Verdict::UNSURE);
  EXPECT_EQ(judgement.ruling.cases_run(), 10);
  EXPECT_EQ(judgement.counterexample.value().test.input, "251\n");
  EXPECT_EQ(judgement.findings, (Findings{Finding::note(FindingId("unsure"), "the reason")}));
}

TEST(Doubts, ALaterFailureThatIsFreeOfDoubtConvicts) {
  const Judgement judgement = judged_with_doubts(
      [](long n, const Charge&) { return n < 700 ? Level::doubtful : Level::sound; },
      [](long n) { return n > 250; });
  EXPECT_EQ(judgement.ruling.verdict, Verdict::WA);
  EXPECT_EQ(judgement.counterexample.value().test.input, "700\n");
  EXPECT_EQ(ids_of(judgement.findings), Words());
}

TEST(Doubts, ASuspectReferenceIsClearedByAProgramThatMostlyAgreesWithIt) {
  const auto verdict = [](const std::function<bool(long)>& is_wrong) {
    return judged_with_doubts(suspect_until_shared, is_wrong).ruling.verdict;
  };
  EXPECT_EQ(verdict([](long n) { return n == 100; }), Verdict::WA);
  EXPECT_EQ(verdict([](long n) { return n == 900; }), Verdict::WA);
  EXPECT_EQ(verdict([](long n) { return n != 500; }), Verdict::UNSURE);
}

TEST(Doubts, AnotherKindOfAnswerCountsOnlyOnEveryCase) {
  const auto other_kind = [](long, const Charge&) { return Level::other_kind; };
  EXPECT_EQ(judged_with_doubts(other_kind, [](long) { return true; }).ruling.verdict,
            Verdict::UNSURE);
  EXPECT_EQ(judged_with_doubts(other_kind, [](long n) { return n != 500; }).ruling.verdict,
            Verdict::WA);
  Doubling problem;
  problem.trust_in = other_kind;
  const FakeRunner constant([](long, const RunRequest&) { return printing("NO"); });
  EXPECT_EQ(run_cases({problem, constant}).ruling.verdict, Verdict::WA);
}

TEST(Doubts, CasesThatAreSetAsideLeaveAnAcceptanceOnlyIfTheyAreTheFewer) {
  const auto unusable = [](long, const Charge&) { return Level::unusable; };
  const Ruling few = judged_with_doubts(unusable, [](long n) { return n > 700; }).ruling;
  EXPECT_EQ(std::tuple(few.verdict, few.cases_run()), std::tuple(Verdict::AC, 7));
  EXPECT_EQ(judged_with_doubts(unusable, [](long n) { return n > 200; }).ruling.verdict,
            Verdict::UNSURE);
}

TEST(Coverage, IsOfSamplesUntilAnotherCaseHasHadItsAnswerChecked) {
  using enum CaseKind;
  const auto coverage = [](std::map<CaseKind, std::size_t> cases) {
    return Ruling{.cases = std::move(cases)}.coverage();
  };
  EXPECT_EQ(coverage({{sample, 5}, {saved, 1}, {unanswered, 300}}), Coverage::samples);
  EXPECT_EQ(coverage({{fixed, 3}}), Coverage::samples);
  EXPECT_EQ(coverage({{fixed, 40}}), Coverage::small);
  EXPECT_EQ(coverage({{sample, 1}, {fixed, 1}}), Coverage::small);
  EXPECT_EQ(coverage({{sample, 1}, {made, 1}}), Coverage::small);
  EXPECT_EQ((Ruling{.cases = {{sample, 1}}, .full_size = true}.coverage()), Coverage::full);
}

}  // namespace
}  // namespace puri::testing
