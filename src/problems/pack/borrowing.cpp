#include "problems/pack/borrowing.hpp"

#include <memory>

#include "problems/compare.hpp"
#include "problems/pack/parts.hpp"
#include "problems/pack/texts.hpp"
#include "system/digest.hpp"

namespace puri {
namespace {

ProblemFiles only_cases(ProblemFiles files) {
  constexpr std::size_t usual_borrowed_seeds = 100;
  files.references.clear();
  files.validator.clear();
  files.checker.clear();
  files.format.clear();
  files.parameters.reset();
  files.output_only = false;
  files.generated_cases = files.generated_cases.value_or(usual_borrowed_seeds);
  return files;
}

class WithBorrowedCases final : public CaseSet {
 public:
  WithBorrowedCases(std::shared_ptr<const Problem> problem, std::shared_ptr<const PackParts> lender)
      : problem_(std::move(problem)), own_(*problem_->cases), lender_(std::move(lender)) {}

  Response prepare(const RunContext& context) const override {
    Response own = own_.prepare(context);
    lender_->programs.prepare(lender_->programs.files.generators, context);
    return own;
  }

  std::size_t count() const override { return own_.count() + lender_->cases.count(); }
  std::size_t sample_count() const override { return own_.sample_count(); }
  std::size_t made_count(const RunContext& context) const override {
    return own_.made_count(context);
  }
  Findings provenance(const Case& test) const override { return own_.provenance(test); }

  Reply<Case> at(std::size_t index, const RunContext& context) const override {
    if (index < own_.count()) return own_.at(index, context);
    if (index < count()) return borrowed(index - own_.count(), context);
    return own_.at(index - lender_->cases.count(), context);
  }

 private:
  Reply<Case> borrowed(std::size_t index, const RunContext& context) const {
    const ProblemFiles& files = lender_->programs.files;
    Reply<Case> test = lender_->cases.case_at(index, context);
    if (!test.ok()) return test;
    const auto misfit = [&](const Text& why) -> Reply<Case> {
      return broken({{"borrowed", msg::borrowed_case_unused(shown(files.folder), why)}});
    };
    if (test.value.input.size() > largest_input) return rejected();
    Reply<CleanInput> input = problem_->inputs->clean(
        {"", [&](InputFile::Until /*until*/) { return source_of(test.value.input); }}, context);
    if (input.status == Status::rejected) return misfit(msg::not_valid_here(input.reason));
    if (!input.ok()) return input;
    if (!input.value.official) return misfit(msg::past_the_bounds_here());
    Reply<std::string> right = problem_->oracle->answer(input.value.text, context);
    if (!right.ok()) return right;

    const Case ours{std::move(input.value.text),
                    std::move(right.value),
                    index < files.fixed.size() ? CaseKind::fixed : CaseKind::generated,
                    false,
                    std::nullopt,
                    test.value.source};
    if (test.value.kind != CaseKind::unanswered && !same_words(ours.answer, test.value.answer))
      return misfit(msg::another_answer_here());
    return {ours, test.caveats};
  }

  std::shared_ptr<const Problem> problem_;
  const CaseSet& own_;
  std::shared_ptr<const PackParts> lender_;
};

}  // namespace

std::shared_ptr<const Problem> with_caveats(const Problem& problem, const Caveats& why) {
  auto changed = std::make_shared<Problem>(problem);
  changed->caveats = [why] { return why; };
  return changed;
}

std::shared_ptr<const Problem> with_cases_of(const std::shared_ptr<const Problem>& problem,
                                             const Toolbox& toolbox, ProblemFiles lender) {
  const auto parts = std::make_shared<const PackParts>(toolbox, only_cases(std::move(lender)));
  auto changed = std::make_shared<Problem>(*problem);
  changed->version = digest({problem->version, parts->opened.version});
  changed->cases = std::make_shared<WithBorrowedCases>(problem, parts);
  changed->has_changed = [problem, parts] {
    return problem->has_changed() || has_changed_since(parts->opened, parts->programs.files);
  };
  changed->language_of = [parts](const fs::path& file) {
    return language_in_folder(parts->programs.files, file);
  };
  return changed;
}

}  // namespace puri
