#pragma once

#include <algorithm>
#include <span>

#include "base/strings.hpp"

// A sentence in Korean or English, as what its words mean for an input.
namespace puri::statements {

enum class Sense {
  /// A word that puri does not know.
  prose,
  /// One that adds nothing, such as an ending. No token has this.
  filler,
  // These have a text.
  number,
  name,
  quoted,
  arithmetic,
  comparison,
  // Punctuation, and the words that hold a sentence together.
  opening,
  closing,
  square_opening,
  square_closing,
  comma,
  conjunction,
  /// What comes before it is what the clause is about.
  topic,
  /// One clause ends, and the sentence goes on.
  pause,
  condition,
  // Which side of a parameter is meant.
  length,
  count,
  element,
  each,
  row,
  column,
  total,
  magnitude,
  string,
  list,
  line,
  /// What a number counts: things, or the characters of a string.
  things,
  characters,
  // Bounds that follow their number.
  or_more,
  or_less,
  under,
  over,
  // Bounds that come before it.
  at_least,
  at_most,
  less_than,
  more_than,
  between,
  up_to,
  /// 사이, which ends a range if it follows a number. No token has this.
  among,
  positive,
  not_negative,
  integer,
  odd,
  even,
  multiple,
  // Alphabets and choices.
  lower_case,
  upper_case,
  letters,
  digits,
  space,
  consists,
  one_of,
  only,
  // Orders and repeats.
  distinct,
  same,
  repeated,
  ascending,
  descending,
  // What the clause does.
  describes,
  gives,
  permits,
  negation,
  example,
  returns,
  answer,
  /// A verb that puri does not know, which most likely tells what happens in the story.
  acts,
  /// Such as "always". It marks a rule, and adds nothing to it.
  stresses,
  /// A sign of a rule that puri cannot read, such as "prime".
  restricts,
  /// The same, unless the clause only describes, as with "connected".
  narrows,
};

struct Token {
  Sense sense = Sense::prose;
  std::string text;
  /// For a name, as in `board[i][0]`.
  Words subscripts;

  [[nodiscard]] bool is(auto... senses) const { return ((sense == senses) || ...); }
};

using Tokens = std::vector<Token>;
using Span = std::span<const Token>;

bool has(Span tokens, auto... senses) {
  return std::ranges::any_of(tokens, [&](const Token& token) { return token.is(senses...); });
}

/// `names` are the words that stand for parts of the input, in any script.
Tokens tokens_of(std::string_view sentence, const Words& names);

// vocabulary.cpp
struct Entry {
  Sense sense;
  /// With `|` between them. A space in one is optional.
  std::string_view spellings;
};

/// Korean nouns, which take only the suffixes below.
std::span<const Entry> korean_nouns();
/// The stems of Korean verbs, which take any ending.
std::span<const Entry> korean_verbs();
std::span<const Entry> korean_suffixes();
std::span<const Entry> english_words();

}  // namespace puri::statements
