#pragma once

#include "inputs/statement/facts.hpp"

namespace puri::statements {

struct Written {
  std::string text;
  /// The things of which the facts do not say enough, so that the samples had to stand in.
  std::vector<Id> guessed;
};

/// Nothing if some fact relates things that a format cannot.
std::optional<Written> write_format(const Outline& outline, const Facts& facts);

// habits.cpp
/// What holds in all the samples, and only makes inputs more like them: lengths that go together,
/// fields in order, and a symmetric grid.
std::vector<Facts> plain_habits(const Outline& outline, const Facts& stated);
/// Lists whose words all come from another, which is a sign of some rule.
Facts sources_seen(const Outline& outline);
/// For a list of numbers with no bound: the lone number that it keeps closest under, if any.
std::optional<Id> ceiling_seen(const Outline& outline, Id list);

}  // namespace puri::statements
