#pragma once

#include "inputs/statement/statement.hpp"
#include "problems/pack/made_cases.hpp"
#include "problems/pack/real_answers.hpp"

namespace puri {

/// Weighs all that a problem's own programs can say against one of its cases. It may be used from
/// several threads.
class Verifier {
 public:
  /// The first four must outlive it.
  Verifier(const PackPrograms& programs, const References& references, const MadeCases& made,
           const RealAnswers& reals, SmallCases small_cases)
      : programs_(programs),
        references_(references),
        made_(made),
        reals_(reals),
        small_cases_(std::move(small_cases)) {}

  /// See `Oracle::verify`.
  [[nodiscard]] Trust verify(const Case& test, const Charge& charge,
                             const RunContext& context) const;

 private:
  [[nodiscard]] Trust verify_answer(const Case& test, const Charge& charge,
                                    const RunContext& context) const;
  [[nodiscard]] Trust verify_lone_reference(const Case& test, const Charge& charge,
                                            const RunContext& context) const;

  const PackPrograms& programs_;
  const References& references_;
  const MadeCases& made_;
  const RealAnswers& reals_;
  SmallCases small_cases_;
  Once<Text> sign_;
};

/// See `CaseSet::provenance`.
Findings provenance_of(const ProblemFiles& files, const Case& test);

/// What puri was not sure of when it read a format from a statement, on several lines.
Text words_of_open_points(const OpenPoints& points);

}  // namespace puri
