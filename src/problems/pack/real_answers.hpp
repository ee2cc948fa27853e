#pragma once

#include "problems/pack/references.hpp"
#include "problems/reals.hpp"

namespace puri {

/// Some of a problem's small cases.
using SmallCases = std::function<const std::vector<Case>&(const RunContext&)>;

/// A second look at an output that the problem's own rule rejects, where only its real numbers
/// differ from the answer's. It may be used from several threads.
class RealAnswers {
 public:
  /// The first two must outlive it.
  RealAnswers(const PackPrograms& programs, const References& references, SmallCases small_cases)
      : programs_(programs), references_(references), small_cases_(std::move(small_cases)) {}

  /// Ok if the output is as right as the answer, and with a caveat if the two round a tie in
  /// different ways. Otherwise rejected.
  [[nodiscard]] Response reconsider(const Case& test, const std::string& output,
                                    const RunContext& context) const;
  /// Whether it may be such a tie, though the reference could not be made to show that.
  [[nodiscard]] bool may_be_tie(const Case& test, std::string_view output,
                                const RunContext& context) const;

 private:
  using Pairs = std::vector<NumberPair>;
  enum class Tie { no, unknown, yes };

  [[nodiscard]] bool is_close_enough(const Case& test, const std::string& output,
                                     const Pairs& pairs, const RunContext& context) const;
  [[nodiscard]] Tie tie_in(const Case& test, const Pairs& pairs, const RunContext& context) const;

  const PackPrograms& programs_;
  const References& references_;
  SmallCases small_cases_;
  Once<RealStyle> style_;
};

}  // namespace puri
