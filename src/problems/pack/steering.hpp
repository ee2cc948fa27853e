#pragma once

#include "inputs/format/input_format.hpp"
#include "problems/problem.hpp"

namespace puri {

struct Steered {
  /// Their answers are others than the commonest.
  Words inputs;
  /// Set if nearly all the cases still have this answer.
  std::optional<std::string> dominant;
};

/// Gives the answer to an input, or nothing. It throws `OutOfPatience` once it has cost enough.
using AnswerTo = std::function<std::optional<std::string>(const std::string&)>;
struct OutOfPatience {};

/// Chance nearly always gives a yes-or-no problem the same answer. If most of the cases have one,
/// this looks for others, mostly by changing inputs that have them.
Steered steer(const InputFormat& format, const std::vector<Case>& cases, const AnswerTo& answer_to);

}  // namespace puri
