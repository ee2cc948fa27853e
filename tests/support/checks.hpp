#pragma once

#include <gmock/gmock.h>

#include <algorithm>

#include "base/unicode.hpp"
#include "problems/definition.hpp"
#include "support/workspace.hpp"

namespace puri::testing {

using ::testing::AllOf;
using ::testing::HasSubstr;
using ::testing::Not;

MATCHER_P(Prints, text, "") { return arg.status == 0 && arg.out == text; }

/// Exits with `status`, an empty stdout, and `text` somewhere in stderr.
MATCHER_P2(Fails, status, text, "") {
  return arg.status == status && arg.out.empty() && arg.err.find(text) != std::string::npos;
}

MATCHER(HasHangul, "") {
  return std::ranges::any_of(decode_all(arg), [](char32_t c) { return c >= U'가' && c <= U'힣'; });
}

/// A fixture for a test that runs once for each built-in problem.
class EveryProblem : public ::testing::TestWithParam<std::size_t> {
 protected:
  const Definition problem = definitions().at(GetParam());
  Workspace workspace;
};

#define FOR_EVERY_PROBLEM(Fixture)                                                        \
  INSTANTIATE_TEST_SUITE_P(, Fixture, ::testing::Range<std::size_t>(0, engines().size()), \
                           [](const auto& test) { return engines()[test.param].names[1]; })

inline Definition problem_with_id(std::string_view id) {
  const auto all = definitions();
  return *std::ranges::find(all, id, &Definition::id);
}

}  // namespace puri::testing
