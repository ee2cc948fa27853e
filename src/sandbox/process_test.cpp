#include "sandbox/process.hpp"

#include "support/checks.hpp"

namespace puri::testing {
namespace {

Outcome shell(const std::string& script, std::int64_t data_bytes) {
  return run_process({.command = {"/bin/sh", "-c", script}, .limits = {.data_bytes = data_bytes}},
                     "", never);
}

TEST(DataChannel, IsApartFromBothStreamsAndFromTheRunBefore) {
  EXPECT_EQ(shell("echo an earlier run >&3", 100).data, "an earlier run\n");
  const Outcome outcome = shell("echo 1; echo 2 >&2; echo 3 >&3", 2);
  EXPECT_EQ(std::tuple(outcome.output, outcome.errors, outcome.data, outcome.data_cut),
            std::tuple("1\n", "2\n", "3\n", false));
}

TEST(DataChannel, KeepsItsStartAndNeverFailsOrBlocksTheProgram) {
  const Outcome outcome = shell("printf 'ab%4000000s' c >&3; echo end", 100'000);
  EXPECT_TRUE(outcome.clean());
  EXPECT_TRUE(outcome.data_cut);
  EXPECT_EQ(outcome.data, "ab" + std::string(99'998, ' '));
  EXPECT_EQ(outcome.output, "end\n");
}

TEST(DataChannel, SurvivesACrashAndIsClosedUnlessAskedFor) {
  EXPECT_EQ(shell("echo before >&3; exit 7", 100).data, "before\n");
  EXPECT_FALSE(shell("echo 3 >&3", 0).clean());
}

}  // namespace
}  // namespace puri::testing
