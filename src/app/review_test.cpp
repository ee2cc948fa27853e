#include "app/review.hpp"

#include <gmock/gmock.h>

namespace puri {
namespace {

constexpr std::int64_t one_day = 86400;

PastAttempt helped(const std::string& problem, std::int64_t day) {
  return {.problem = problem,
          .time = day * one_day,
          .verdict = "WA",
          .findings = {Finding::note(ids::line_shown, "")}};
}

PastAttempt passed(std::int64_t day, std::int64_t source) {
  return {.problem = "a", .time = day * one_day, .verdict = "AC", .source = source};
}

Words due_on(std::int64_t day, const std::vector<PastAttempt>& attempts) {
  Words due;
  for (const Standing::Review& review : reviews_due(attempts, day * one_day))
    due.push_back(review.id + " " + std::to_string(review.days));
  return due;
}

TEST(Review, ComesThreeDaysAfterTheLastHelpWithTheOldestFirst) {
  EXPECT_EQ(due_on(9, {passed(0, 1)}), Words{});
  EXPECT_EQ(due_on(2, {helped("a", 0), passed(0, 1)}), Words{});
  EXPECT_EQ(due_on(3, {helped("a", 0), passed(0, 1)}), Words{"a 3"});
  EXPECT_EQ(due_on(4, {helped("a", 0), helped("a", 2)}), Words{});
  EXPECT_EQ(due_on(9, {helped("b", 0), helped("a", 2)}), (Words{"b 9", "a 7"}));
}

TEST(Review, EndsOnlyWhenANewProgramPassesAfterThePause) {
  EXPECT_EQ(due_on(9, {helped("a", 0), passed(0, 1), passed(3, 2)}), Words{});
  EXPECT_EQ(due_on(9, {helped("a", 0), passed(0, 1), passed(3, 1)}), Words{"a 9"});
  EXPECT_EQ(due_on(9, {helped("a", 0), passed(2, 1)}), Words{"a 9"});
  PastAttempt on_samples = passed(3, 1);
  on_samples.findings = {Finding::note(ids::samples_only, "")};
  EXPECT_EQ(due_on(9, {helped("a", 0), on_samples}), Words{"a 9"});
}

}  // namespace
}  // namespace puri
