#pragma once

namespace puri::syntax {

/// What an expression seems to hold. No compiler stands behind it.
struct Sort {
  enum class Base { unknown, whole, real, truth, letter, text, other };

  Base base = Base::unknown;
  /// 1 for a list of them, 2 for a grid.
  int depth = 0;

  [[nodiscard]] bool may_be_number() const {
    return depth == 0 && (base == Base::unknown || base == Base::whole || base == Base::real);
  }
  [[nodiscard]] bool is(Base plain) const { return depth == 0 && base == plain; }
  /// Whether one could stand where the other does.
  [[nodiscard]] bool fits(const Sort& another) const {
    if (may_be_number() && another.may_be_number()) return true;
    const bool is_open = base == Base::unknown || another.base == Base::unknown;
    return depth == another.depth && (base == another.base || is_open);
  }
};

}  // namespace puri::syntax
