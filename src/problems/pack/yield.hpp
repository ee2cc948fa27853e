#pragma once

#include "problems/pack/maker.hpp"

namespace puri {

/// How the reference has done on the small inputs that puri made. That shows how much more the
/// format or the validator allows than the statement does.
struct Yield {
  std::size_t answered = 0;
  /// The different ones among those.
  std::vector<Case> cases;
  std::size_t failed = 0;
  /// Of those, the ones that it refused with an assertion.
  std::size_t refused = 0;
  inputs::CaseRequest first_failed{};
  Text reason;

  void add(const inputs::CaseRequest& request, Reply<Case> test);

  /// So many inputs break a rule that those with an answer may well break one too.
  [[nodiscard]] bool is_loose() const { return 4 * (failed - refused) > failed + answered; }
  /// The few that have an answer are no test of a program.
  [[nodiscard]] bool is_hopeless() const {
    constexpr std::size_t enough_cases = 20;
    return cases.size() < enough_cases && failed > 4 * cases.size() && failed > answered;
  }
};

}  // namespace puri
