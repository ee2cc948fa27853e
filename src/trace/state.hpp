#pragma once

#include "trace/trace.hpp"

namespace puri::trace {

struct Slot {
  std::string name;
  std::uint32_t cell = 0;
};

struct Call {
  std::string function;
  std::vector<Slot> slots;
};

/// A program's variables at one moment. web/trace/machine.js does the same for the page.
struct State {
  /// The first holds the globals.
  std::vector<Call> calls{1};
  std::vector<Value> cells;

  /// The change must be one of a trace, in its turn.
  void apply(const Change& change);
  void apply(const Step& step);

  /// The latest call's variables, then its caller's if it is a lambda, and then the globals. Each
  /// name comes once.
  [[nodiscard]] std::vector<const Slot*> visible() const { return visible_at(calls.size() - 1); }
  /// The same for the call at that depth.
  [[nodiscard]] std::vector<const Slot*> visible_at(std::size_t depth) const;
  /// Those that the step changed, which must be the last one that was applied.
  [[nodiscard]] std::vector<const Slot*> changed_by(const Step& step) const;
  /// The same, and the names that the calls around have for what it changed.
  [[nodiscard]] std::vector<const Slot*> changed_anywhere_by(const Step& step) const;
};

/// The start of the name of a call that can see its caller's variables.
inline constexpr std::string_view lambda_sign = "λ";

}  // namespace puri::trace
