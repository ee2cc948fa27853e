#include "trace/twin.hpp"

#include <algorithm>

#include "trace/telling.hpp"

namespace puri::trace {
namespace {

// Goes from one step that does something to the next.
class Deeds {
 public:
  explicit Deeds(const Trace& trace) : trace_(trace) {}

  // Empty at the end, or at a gap.
  std::string next() {
    constexpr std::size_t room = 2000;
    while (done_ < trace_.steps.size() && trace_.steps[done_].sort != Step::Sort::gap) {
      const Words words = apply_and_tell(state_, trace_, done_++, room);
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
  Deeds mine(own);
  Deeds theirs(twin.trace);
  const auto match_up_to = [&](std::size_t step, std::size_t other) {
    while (twin.beside.size() <= step) {
      const std::size_t early = step - twin.beside.size();
      twin.beside.push_back(
          std::max(other - std::min(early, other), twin.beside.empty() ? 0 : twin.beside.back()));
    }
    twin.beside[step] = other;
  };
  do {
    twin.own_deed = mine.next();
    twin.twins_deed = theirs.next();
    match_up_to(mine.step(), theirs.step());
  } while (twin.own_deed == twin.twins_deed && !twin.own_deed.empty());
  const bool meets_gap =
      (twin.own_deed.empty() && !own.complete) || (twin.twins_deed.empty() && !twin.trace.complete);
  if (twin.own_deed != twin.twins_deed && !meets_gap) twin.parting = mine.step();
  while (twin.beside.size() < own.steps.size())
    twin.beside.push_back(std::min(twin.beside.back() + 1, twin.trace.steps.size() - 1));
  return twin;
}

}  // namespace puri::trace
