#pragma once

#include <gtest/gtest.h>

#include "system/digest.hpp"
#include "system/environment.hpp"
#include "system/files.hpp"

namespace puri::testing {

/// A test of one problem's folder. It is skipped if it has passed with the same folder and the same
/// judging code. scripts/test gives that code's digest, and without one nothing is skipped.
class FolderCheck : public ::testing::TestWithParam<std::string> {
 protected:
  [[nodiscard]] virtual fs::path folder() const = 0;

  void SetUp() override {
    const std::string judge = environment("PURI_JUDGE_DIGEST");
    if (judge.empty()) return;
    std::map<fs::path, std::string> files;
    for (const auto& entry : fs::recursive_directory_iterator(folder())) {
      if (entry.is_regular_file()) files[entry] = digest_of_file(entry, SIZE_MAX);
    }
    state_ = judge;
    for (const auto& [path, content] : files) state_ = digest({state_, path.native(), content});
    if (try_read(record()) == state_) GTEST_SKIP() << "nothing that it depends on has changed";
  }

  void TearDown() override {
    if (!state_.empty() && !HasFailure()) write_file(record(), state_);
  }

 private:
  static fs::path record() {
    const auto& test = *::testing::UnitTest::GetInstance()->current_test_info();
    return fs::path(PURI_BINARY).parent_path() / "tests/passed" / test.test_suite_name() /
           test.name();
  }

  std::string state_;
};

}  // namespace puri::testing
