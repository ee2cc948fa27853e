#include "trace/twin.hpp"

#include <algorithm>

#include "trace/change_text.hpp"

namespace puri::trace {
namespace {

// Goes from one step that does something to the next.
class Effects {
 public:
  explicit Effects(const Trace& trace) : trace_(trace) {}

  // Empty at the end, or at a gap.
  std::string next() {
    constexpr std::size_t room = 2000;
    while (done_ < trace_.steps.size() && trace_.steps[done_].sort != Step::Sort::gap) {
      const Words words = apply_and_describe(state_, trace_, done_++, room);
      if (!words.empty()) return join({words.begin(), words.end()}, ", ").en;
    }
    return "";
  }

  [[nodiscard]] std::size_t step() const { return std::max<std::size_t>(done_, 1) - 1; }

 private:
  const Trace& trace_;
  State state_;
  std::size_t done_ = 0;
};

}  // namespace

Twin twin_of(const Trace& own, Trace mended) {
  Twin twin{std::move(mended)};
  Effects mine(own);
  Effects theirs(twin.trace);
  const auto match_up_to = [&](std::size_t step, std::size_t other) {
    while (twin.beside.size() <= step) {
      const std::size_t early = step - twin.beside.size();
      twin.beside.push_back(
          std::max(other - std::min(early, other), twin.beside.empty() ? 0 : twin.beside.back()));
    }
    twin.beside[step] = other;
  };
  do {
    twin.own_effect = mine.next();
    twin.twins_effect = theirs.next();
    match_up_to(mine.step(), theirs.step());
  } while (twin.own_effect == twin.twins_effect && !twin.own_effect.empty());
  const bool meets_gap = (twin.own_effect.empty() && !own.complete) ||
                         (twin.twins_effect.empty() && !twin.trace.complete);
  if (twin.own_effect != twin.twins_effect && !meets_gap) twin.parting = mine.step();
  while (twin.beside.size() < own.steps.size())
    twin.beside.push_back(std::min(twin.beside.back() + 1, twin.trace.steps.size() - 1));
  return twin;
}

}  // namespace puri::trace
