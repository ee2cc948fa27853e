#pragma once

#include "inputs/families/families.hpp"
#include "inputs/validator/survey.hpp"
#include "problems/pack/stored_cases.hpp"

namespace puri {

/// Which inputs can be asked for, besides small ones and the largest.
struct AvailableSizes {
  bool has_many = false;
  bool has_wide = false;
  /// Even the largest that can be made may be far from full size.
  bool may_fall_short = false;
};

/// Makes inputs of any size from a problem's format or its validator. A validator has the last word
/// on each. It may be used from several threads.
class InputMaker {
 public:
  /// Both must outlive it.
  InputMaker(const PackPrograms& programs, const StoredCases& stored)
      : programs_(programs), stored_(stored) {}

  /// Nothing if no input can be made.
  std::optional<AvailableSizes> available_sizes(const RunContext& context) const;
  /// What went wrong, if that is why there is none.
  Caveats why_no_inputs(const RunContext& context) const;
  std::optional<inputs::Made> make(const inputs::CaseRequest& request,
                                   const RunContext& context) const;
  /// The same before the validator has had its word.
  std::optional<inputs::Made> draft(const inputs::CaseRequest& request,
                                    const RunContext& context) const;
  /// Its drafts are written without a run of any program, and so may not be valid.
  std::optional<inputs::Structure> structure_of(const std::string& input,
                                                const RunContext& context) const;
  /// An input of that family. See `InputSpace::scaled` for the size.
  Reply<Generated> generate(const inputs::Family& family, double size,
                            const RunContext& context) const;
  /// One of the problem's own small cases, made as large as the validator lets it be.
  std::optional<inputs::Made> grow(std::size_t example, const RunContext& context) const;

  /// See `InputSpace`.
  Reply<Generated> generate(std::uint64_t seed, double size, const RunContext& context) const;
  /// It must not outlive this.
  Simplify simplifier(const RunContext& context) const;

 private:
  /// The ordinary input to which a family gives its shape.
  struct Plain {
    inputs::Made made;
    inputs::Structure structure;
  };

  std::shared_ptr<const Plain> plain_input(double size, const RunContext& context) const;
  /// Nothing if the validator cannot be run backwards, or no valid input came of that.
  const std::optional<inputs::Survey>& survey(const RunContext& context) const;
  const std::optional<Program>& reversed(const RunContext& context) const;
  std::optional<inputs::Grammar> grammar(const RunContext& context) const;
  std::vector<std::string> examples(const RunContext& context) const;

  const PackPrograms& programs_;
  const StoredCases& stored_;
  Once<std::optional<Program>> reversed_;
  Once<std::optional<inputs::Survey>> survey_;
  /// The last small one, with its size. Every family asks for it in turn.
  mutable std::mutex mutex_;
  mutable std::pair<double, std::shared_ptr<const Plain>> last_plain_;
};

}  // namespace puri
