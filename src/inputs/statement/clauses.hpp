#pragma once

#include "inputs/statement/facts.hpp"
#include "inputs/statement/naming.hpp"

// From one sentence to its facts.
namespace puri::statements {

struct Reading {
  Facts facts;
  /// It says no more of the input than those.
  bool is_whole = true;
  /// A clause names nothing, so another topic would give other facts.
  bool needs_topic = false;
  /// The names that it gives to lengths, as in "the length of a = n".
  Names names;
  /// What it was last about.
  std::optional<Topic> topic;
};

/// `topic` is what the sentence is about until it names something.
Reading read_sentence(const Outline& outline, const Names& names, const Tokens& sentence,
                      std::optional<Topic> topic);

/// Whether a sentence of the story seems to limit the input.
bool hints_at_a_rule(const Tokens& sentence);

}  // namespace puri::statements
