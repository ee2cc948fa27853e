#pragma once

#include "syntax/tree.hpp"

namespace puri::syntax {

/// The text of an expression, and how tightly it holds together, so that new expressions get the
/// brackets that they need and no others.
struct Phrase {
  static constexpr int loosest = 0;
  static constexpr int prefixed = 12;
  static constexpr int tightest = 20;

  std::string text;
  int binding = tightest;

  /// In brackets, if it binds less than that.
  [[nodiscard]] std::string at_least(int needed) const {
    return binding < needed ? "(" + text + ")" : text;
  }
};

Phrase phrase_of(const Node& node, const Grammar& grammar);
Phrase joined(const Phrase& left, std::string_view sign, const Phrase& right,
              const Grammar& grammar);
Phrase negated(std::string_view sign, const Phrase& value, const Grammar& grammar);
/// How tightly whatever stands in the node's place has to bind.
int binding_needed(const Node& node, const Grammar& grammar);

}  // namespace puri::syntax
