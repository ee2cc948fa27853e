#include "problems/pack/yield.hpp"

#include <algorithm>

namespace puri {

void Yield::add(const inputs::CaseRequest& request, Reply<Case> test) {
  if (test.ok()) {
    ++answered;
    if (std::ranges::count(cases, test.value.input, &Case::input) == 0)
      cases.push_back(std::move(test.value));
    return;
  }
  // With no reason, no input could be made for it to fail on.
  if (test.reason.empty()) return;
  if (test.status == Status::rejected) ++refused;
  if (++failed > 1) return;
  first_failed = request;
  reason = test.reason;
}

}  // namespace puri
