#pragma once

#include <cstdint>
#include <string>

#include "problems/cases.hpp"
#include "problems/input_space.hpp"
#include "problems/trust.hpp"

namespace puri {

/// What the right answers are, and how far they can be trusted.
class Oracle {
 public:
  virtual ~Oracle() = default;

  /// The answer to an input in the exact format. Rejected if the input is not valid.
  [[nodiscard]] virtual Reply<std::string> answer(const std::string& input,
                                                  const RunContext&) const = 0;
  /// The same by a shortcut, if there is one. Such an answer may count against a program only on a
  /// made case, after `verify`.
  [[nodiscard]] virtual Reply<std::string> hurried_answer(const std::string& input,
                                                          const RunContext& context) const {
    return answer(input, context);
  }
  /// The answer to a file as a person saved or typed it.
  [[nodiscard]] virtual Reply<std::string> solve(const InputFile&, const RunContext&) const = 0;

  /// Whether `output` is right for the case. Ok with a caveat if the case cannot tell, and so must
  /// be set aside.
  [[nodiscard]] virtual Response check(const Case& test, const std::string& output,
                                       const RunContext&) const = 0;
  /// Checks a case before it convicts anyone.
  [[nodiscard]] virtual Trust verify(const Case&, const Charge&, const RunContext&) const {
    return {};
  }

  /// The milliseconds of CPU that its reference takes on a valid input.
  [[nodiscard]] virtual Reply<std::int64_t> time_reference(const std::string& /*input*/,
                                                           const RunContext&) const {
    return broken();
  }
};

}  // namespace puri
