#include "diagnose/growth.hpp"

#include <cmath>

#include "base/json.hpp"
#include "diagnose/growth_words.hpp"
#include "support/in_memory.hpp"
#include "views/json/views.hpp"
#include "views/page/views.hpp"

namespace puri::testing {
namespace {

using Cost = std::function<double(double n)>;

// Its inputs go up to `largest`, and its reference takes `reference_ms`.
struct Scalable : Doubling {
  Reply<Generated> scaled(std::uint64_t /*seed*/, double size, const RunContext&) const override {
    const long n = std::max(1L, std::lround(size * static_cast<double>(largest)));
    return Generated{line(n), true, n == largest, n};
  }
  Reply<std::int64_t> time_reference(const std::string& input, const RunContext&) const override {
    return std::lround(reference_ms(std::stod(input)));
  }

  long largest = 1000;
  Cost reference_ms = [](double n) { return n / 10; };
};

// It takes 40 ms to start, and has a second in all.
FakeRunner costing(const Cost& cost) {
  return FakeRunner([cost](long n, const RunRequest& request) {
    const double ms = 40 + cost(static_cast<double>(n));
    const auto most = static_cast<double>(request.most_cpu_ms.value_or(1000));
    Execution run = ms > most ? exceeding(Exceeded::cpu) : printing(std::to_string(2 * n));
    run.cpu_ms = std::lround(std::min(ms, most));
    return run;
  });
}

TEST(Growth, APowerIsMeasuredAndTheLargestInputEstimated) {
  for (const auto& [power, order] : {std::pair{1.0, "N or N log N"}, {2.0, "N²"}, {3.0, "N³"}}) {
    const Cost cost = [exponent = power](double n) { return 4000 * std::pow(n / 1000, exponent); };
    const Judgement judgement = judged_in_memory(Scalable(), costing(cost));
    const Growth growth = judgement.growth.value();
    EXPECT_NEAR(growth.exponent, power, 0.05);
    EXPECT_NEAR(growth.reference_exponent.value(), 1, 0.1);
    EXPECT_NEAR(growth.estimated_ms, 4040, 400);
    EXPECT_EQ(ids_of(judgement.findings), (Words{"too-slow", "growth"}));
    EXPECT_THAT(judgement.findings.back().text.en,
                HasSubstr(std::string("grows as ") + order + "."));
  }
}

TEST(Growth, AMixOfTwoPowersGetsNoName) {
  const Judgement judgement =
      judged_in_memory(Scalable(), costing([](double n) { return 2 * n + n * n / 60; }));
  EXPECT_THAT(judgement.findings.back().text.en, HasSubstr("no clear power"));
}

TEST(Growth, AnExponentialTimeIsNotPassedOffAsAPower) {
  const Judgement judgement =
      judged_in_memory(Scalable(), costing([](double n) { return std::pow(2, n / 20 - 20); }));
  EXPECT_THAT(judgement.findings.back().text.en,
              AllOf(HasSubstr("faster than"), HasSubstr("far more")));
}

TEST(Growth, ALoopThatNeverEndsHasNone) {
  const Judgement judgement =
      judged_in_memory(Scalable(), costing([](double n) { return n > 250 ? 1e9 : 0; }));
  EXPECT_FALSE(judgement.growth);
  EXPECT_THAT(ids_of(judgement.findings), Not(::testing::Contains("too-slow")));
}

TEST(Growth, AReferenceThatTakesNoTimeHasNoExponent) {
  Scalable problem;
  problem.reference_ms = [](double) { return 1; };
  const auto growth =
      judged_in_memory(problem, costing([](double n) { return n * n / 25; })).growth;
  EXPECT_FALSE(growth.value().reference_exponent);
}

TEST(Growth, ReachesEveryViewFromTheLevelOfHints) {
  const Judgement judgement =
      judged_in_memory(Scalable(), costing([](double n) { return n * n / 25; }));
  const Report report =
      report_from_bytes(report_bytes(report_of({.limits = {1000, 128}}, judgement, Reveal::hint)));
  EXPECT_EQ(Json::parse(report_json(report, Locale::en))["growth"]["exponent"],
            judgement.growth.value().exponent);
  EXPECT_THAT(report_html(report, Locale::en, Room::whole_page).page("", Locale::en),
              AllOf(HasSubstr("<g class=\"yours\">"), HasSubstr("The reference: N or N log N")));
  EXPECT_FALSE(report_of({}, judgement, Reveal::input).growth);
}

TEST(Growth, ADurationHasTwoDigits) {
  for (const auto& [ms, words] :
       std::vector<std::pair<std::int64_t, std::string>>{{640, "640 ms"},
                                                         {1949, "1.9 s"},
                                                         {9970, "10 s"},
                                                         {41'234, "41 s"},
                                                         {754'000, "13 minutes"},
                                                         {1'000'000'000'000'000, "32,000 years"}})
    EXPECT_EQ(duration_words(ms).en, words);
}

}  // namespace
}  // namespace puri::testing
