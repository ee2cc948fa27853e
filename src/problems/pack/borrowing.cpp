#include "problems/pack/borrowing.hpp"

#include "problems/pack/cases.hpp"
#include "problems/pack/texts.hpp"
#include "problems/compare.hpp"
#include "problems/forwarding.hpp"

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

class Borrowing final : public ForwardingProblem {
 public:
  Borrowing(std::shared_ptr<const Problem> problem, const Toolbox& toolbox, ProblemFiles lender)
      : ForwardingProblem(std::move(problem)), programs_(toolbox, only_cases(std::move(lender))) {}

  std::string version() const override {
    return digest({ForwardingProblem::version(), opened_.version});
  }
  bool has_changed() const override {
    return ForwardingProblem::has_changed() || has_changed_since(opened_, programs_.files);
  }
  std::string language_of(const fs::path& file) const override {
    return language_in_folder(programs_.files, file);
  }

  Response prepare(const RunContext& context) const override {
    Response own = ForwardingProblem::prepare(context);
    programs_.prepare(programs_.files.generators, context);
    return own;
  }

  std::size_t case_count() const override {
    return ForwardingProblem::case_count() + cases_.count();
  }

  Reply<Case> case_at(std::size_t index, const RunContext& context) const override {
    const std::size_t own = ForwardingProblem::case_count();
    if (index >= own && index < own + cases_.count()) return borrowed(index - own, context);
    return ForwardingProblem::case_at(index < own ? index : index - cases_.count(), context);
  }

 private:
  Reply<Case> borrowed(std::size_t index, const RunContext& context) const {
    const ProblemFiles& files = programs_.files;
    Reply<Case> test = cases_.case_at(index, context);
    if (!test.ok()) return test;
    const auto misfit = [&](const Text& why) -> Reply<Case> {
      return broken({{"borrowed", msg::borrowed_case_unused(shown(files.folder), why)}});
    };
    if (test.value.input.size() > largest_input) return rejected();
    Reply<CleanInput> input = clean(
        {"", [&](InputFile::Until /*until*/) { return source_of(test.value.input); }}, context);
    if (input.status == Status::rejected) return misfit(msg::not_valid_here(input.reason));
    if (!input.ok()) return input;
    if (!input.value.official) return misfit(msg::past_the_bounds_here());
    Reply<std::string> right = answer(input.value.text, context);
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

  PackPrograms programs_;
  Snapshot opened_ = snapshot_of(programs_.files);
  References none_{programs_};
  StoredCases stored_{programs_, opened_};
  PackCases cases_{programs_, none_, stored_};
};

class Unlent final : public ForwardingProblem {
 public:
  Unlent(std::shared_ptr<const Problem> problem, Caveats why)
      : ForwardingProblem(std::move(problem)), why_(std::move(why)) {}

  Caveats caveats() const override { return why_; }

 private:
  Caveats why_;
};

}  // namespace

std::shared_ptr<const Problem> with_caveats(std::shared_ptr<const Problem> problem, Caveats why) {
  return std::make_shared<Unlent>(std::move(problem), std::move(why));
}

std::shared_ptr<const Problem> with_cases_of(std::shared_ptr<const Problem> problem,
                                             const Toolbox& toolbox, ProblemFiles lender) {
  return std::make_shared<Borrowing>(std::move(problem), toolbox, std::move(lender));
}

}  // namespace puri
