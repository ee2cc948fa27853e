#include "program/gate.hpp"

namespace puri {

Gate::Turn::Turn(Gate& gate, Company company, const Stop& stop) : gate_(gate), company_(company) {
  std::unique_lock lock(gate.mutex_);
  const auto wait_until = [&](const auto& ready) {
    while (!ready()) {
      if (stop()) return false;
      gate.changed_.wait_for(lock, std::chrono::milliseconds(20));
    }
    return true;
  };
  if (!wait_until([&] { return !gate.reserved_; })) throw Stopped();
  if (company == Company::alone) {
    gate.reserved_ = true;
    gate.reserved_ = wait_until([&] { return gate.inside_ == 0; });
    if (!gate.reserved_) throw Stopped();
  }
  ++gate.inside_;
}

Gate::Turn::~Turn() {
  const std::lock_guard lock(gate_.mutex_);
  --gate_.inside_;
  if (company_ == Company::alone) gate_.reserved_ = false;
  gate_.changed_.notify_all();
}

}  // namespace puri
