#include "repair/faulty_program.hpp"

#include <gtest/gtest.h>

#include <cmath>

namespace puri::testing {
namespace {

repair::Sample sample_through(bool fails, repair::Lines lines) {
  return {.fails = fails, .lines = std::move(lines)};
}

TEST(Suspicion, IsHighestForALineThatOnlyFailingSamplesRun) {
  const repair::Suite suite{sample_through(true, {1, 2}), sample_through(false, {1, 3})};
  EXPECT_DOUBLE_EQ(repair::suspicion_of(suite, 1), std::sqrt(0.5));
  EXPECT_DOUBLE_EQ(repair::suspicion_of(suite, 2), 1);
  EXPECT_DOUBLE_EQ(repair::suspicion_of(suite, 3), 0);
}

TEST(Suspicion, IsNeutralIfNoFailingSampleGaveItsLines) {
  const repair::Suite suite{sample_through(true, {}), sample_through(false, {1})};
  EXPECT_DOUBLE_EQ(repair::suspicion_of(suite, 1), std::sqrt(0.5));
}

}  // namespace
}  // namespace puri::testing
