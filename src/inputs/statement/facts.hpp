#pragma once

#include "inputs/statement/outline.hpp"

namespace puri::statements {

/// One thing that a statement, or the samples' habit, says of an input.
struct Fact {
  enum class Kind {
    /// `left` is at most `right`, less the gap.
    at_most,
    /// `left` is a whole condition.
    condition,
    // The rest are about `thing`.
    /// Its characters are those of `left`.
    alphabet,
    /// It is one of the words.
    choice,
    /// It has the property that `left` names.
    property,
    /// Its values are taken from the thing that `left` stands for.
    source,
  };

  Kind kind = Kind::at_most;
  Formula left;
  Formula right;
  int gap = 0;
  Id thing = 0;
  Words words;

  bool operator==(const Fact&) const = default;
};

using Facts = std::vector<Fact>;

}  // namespace puri::statements
