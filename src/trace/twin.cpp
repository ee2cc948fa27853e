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

struct Steps {
  std::size_t own = 0;
  std::size_t twins = 0;
};

// The first effects that differ may come long after the cause: a loop that ends a turn early shows
// only in the next line that changes something. So the steps before them are compared by their
// lines.
Steps parting_between(const Trace& own, const Trace& twin, Steps at, Steps last) {
  const auto line_of = [](const Trace& trace, std::size_t step) {
    return trim(trace.lines[trace.steps[step].line - 1]);
  };
  const auto has_line = [](const Trace& trace, std::string_view line) {
    return std::ranges::any_of(trace.lines,
                               [&](const std::string& any) { return trim(any) == line; });
  };
  while (at.own < last.own && at.twins < last.twins) {
    const Steps next{at.own + 1, at.twins + 1};
    const std::string_view mine = line_of(own, next.own);
    const std::string_view theirs = line_of(twin, next.twins);
    const bool is_own_changed = !has_line(twin, mine);
    const bool is_twins_changed = !has_line(own, theirs);
    const bool is_same_place =
        mine == theirs || (is_own_changed && is_twins_changed &&
                           own.steps[next.own].line == twin.steps[next.twins].line);
    // A line that only one of them has is itself the difference. Otherwise they have branched.
    if (!is_same_place) return is_own_changed || is_twins_changed ? next : at;
    at = next;
  }
  return at;
}

Deed deed_of(const Trace& trace, std::size_t step, std::size_t with_effect, std::string effect) {
  return {step == with_effect ? std::move(effect) : "",
          step + 1 < trace.steps.size() ? trace.steps[step + 1].line : 0};
}

}  // namespace

Twin twin_of(const Trace& own, Trace mended) {
  Twin twin{std::move(mended)};
  Effects mine(own);
  Effects theirs(twin.trace);
  const auto match_up_to = [&](Steps steps) {
    while (twin.beside.size() <= steps.own) {
      const std::size_t early = steps.own - twin.beside.size();
      twin.beside.push_back(std::max(steps.twins - std::min(early, steps.twins),
                                     twin.beside.empty() ? 0 : twin.beside.back()));
    }
    twin.beside[steps.own] = steps.twins;
  };
  Steps alike;
  std::string own_effect = mine.next();
  std::string twins_effect = theirs.next();
  while (own_effect == twins_effect && !own_effect.empty()) {
    match_up_to(alike = {mine.step(), theirs.step()});
    own_effect = mine.next();
    twins_effect = theirs.next();
  }
  Steps last{mine.step(), theirs.step()};
  const bool meets_gap =
      (own_effect.empty() && !own.complete) || (twins_effect.empty() && !twin.trace.complete);
  if (own_effect != twins_effect && !meets_gap) {
    last = parting_between(own, twin.trace, alike, last);
    twin.parting = last.own;
    twin.own_deed = deed_of(own, last.own, mine.step(), own_effect);
    twin.twins_deed = deed_of(twin.trace, last.twins, theirs.step(), twins_effect);
  }
  match_up_to(last);
  while (twin.beside.size() < own.steps.size())
    twin.beside.push_back(std::min(twin.beside.back() + 1, twin.trace.steps.size() - 1));
  return twin;
}

}  // namespace puri::trace
