#include <algorithm>
#include <map>
#include <memory>
#include <mutex>

#include "problems/compare.hpp"
#include "problems/pack/checker.hpp"
#include "problems/pack/parts.hpp"
#include "problems/pack/real_answers.hpp"
#include "problems/pack/texts.hpp"
#include "problems/pack/validator.hpp"
#include "problems/pack/verifier.hpp"
#include "problems/pack/verify.hpp"

namespace puri {
namespace {

// The answers to small inputs. Shrinking and each comparison with a known mistake ask for the same
// ones again, and each would cost a run of the validator and one of the reference.
class KnownAnswers {
 public:
  std::optional<Reply<std::string>> find(const std::string& input) const {
    const std::lock_guard lock(mutex_);
    const auto known = answers_.find(input);
    return known == answers_.end() ? std::nullopt : std::optional(known->second);
  }

  void add(const std::string& input, const Reply<std::string>& answer) {
    constexpr std::size_t most_bytes = 8 << 10;
    constexpr std::size_t most_answers = 2000;
    if (!answer.ok() || input.size() + answer.value.size() > most_bytes) return;
    const std::lock_guard lock(mutex_);
    if (answers_.size() == most_answers) answers_.clear();
    answers_.emplace(input, answer);
  }

 private:
  mutable std::mutex mutex_;
  std::map<std::string, Reply<std::string>> answers_;
};

class PackOracle final : public Oracle {
 public:
  explicit PackOracle(std::shared_ptr<const PackParts> parts) : parts_(std::move(parts)) {}

  Reply<std::string> answer(const std::string& input, const RunContext& context) const override {
    if (parts_->programs.files.references.empty()) return stored_answer(input, context);
    if (auto known = answers_.find(input)) return std::move(*known);
    const Response validity = validate_if_able(parts_->programs, input, context);
    if (!validity.ok()) return in_validators_words(validity);
    Reply<std::string> answer =
        after(validity.caveats,
              if_it_has_values(input, parts_->references.answer(input, "", context), context));
    answers_.add(input, answer);
    return answer;
  }

  Reply<std::string> hurried_answer(const std::string& input,
                                    const RunContext& context) const override {
    if (!validate_if_able(parts_->programs, input, context).ok()) return rejected();
    return if_it_has_values(input, parts_->references.hurried_answer(input, context), context);
  }

  Reply<std::string> solve(const InputFile& file, const RunContext& context) const override {
    if (parts_->programs.files.references.empty()) return broken();
    parts_->programs.prepare(
        {parts_->programs.files.validator, parts_->programs.files.references.front()}, context);
    const Reply<CleanInput> input = parts_->programs.files.output_only
                                        ? CleanInput()
                                        : clean_for_pack(parts_->programs, file, context);
    if (!input.ok()) return input;
    Reply<std::string> answer =
        after(input.caveats, parts_->references.answer(input.value.text, file.name, context));
    if (!answer.ok()) return answer;
    Response trust =
        after(answer.caveats, verify_reference(parts_->programs, parts_->references,
                                               {input.value.text, answer.value}, context));
    add_caveats(trust.caveats,
                verify_values(parts_->programs, input.value.text, answer.value, context).caveats);
    if (trust.status == Status::broken) return trust;
    return {std::move(answer.value), trust.caveats};
  }

  Response check(const Case& test, const std::string& output,
                 const RunContext& context) const override {
    Response response = check_output(parts_->programs, test, output, context);
    if (response.status != Status::rejected) return response;
    if (Response again = reals_.reconsider(test, output, context); again.ok()) return again;
    if (parts_->programs.files.checker.empty()) return response;
    return after(response.caveats, confirm_rejection(test, output, context));
  }

  Trust verify(const Case& test, const Charge& charge, const RunContext& context) const override {
    return verifier_.verify(test, charge, context);
  }

  Reply<std::int64_t> time_reference(const std::string& input,
                                     const RunContext& context) const override {
    const Reply<fs::path> file = parts_->references.first(context);
    if (!file.ok()) return file;
    const Reply<Execution> run = parts_->references.judged_run(file.value, input, context);
    if (!run.ok() || !run.value.clean()) return broken();
    return run.value.cpu_ms;
  }

 private:
  // With no reference, only the problem's own cases have answers.
  Reply<std::string> stored_answer(const std::string& input, const RunContext& context) const {
    for (std::size_t i = 0; i < parts_->programs.files.fixed.size(); ++i) {
      Reply<Case> test = parts_->cases.case_at(i, context);
      if (test.ok() && test.value.kind != CaseKind::unanswered &&
          tidied(test.value.input) == tidied(input))
        return std::move(test.value.answer);
    }
    return broken();
  }

  Reply<std::string> if_it_has_values(const std::string& input, Reply<std::string> answer,
                                      const RunContext& context) const {
    const Response values =
        answer.ok() ? verify_values(parts_->programs, input, answer.value, context) : Response();
    if (!values.ok()) return values;
    return answer;
  }

  // They show the reference's habits.
  std::vector<Case> find_small_cases(const RunContext& context) const {
    constexpr std::size_t most_tried = 40;
    constexpr std::size_t most_bytes = 16 << 10;
    std::vector<Case> small;
    for (std::size_t i = 0; i < std::min(most_tried, parts_->cases.count()); ++i) {
      Reply<Case> test = parts_->cases.case_at(i, context);
      if (test.ok() && test.value.input.size() + test.value.answer.size() <= most_bytes &&
          std::ranges::count(small, test.value.input, &Case::input) == 0)
        small.push_back(std::move(test.value));
    }
    if (small.size() < most_tried / 4 && parts_->programs.files.generators.empty())
      std::ranges::move(parts_->made.first_cases(context), std::back_inserter(small));
    return small;
  }

  // A checker's no counts only if it says yes to a right answer.
  Response confirm_rejection(const Case& test, const std::string& output,
                             const RunContext& context) const {
    Response on_right = check_output(parts_->programs, test, test.answer, context);
    if (on_right.status == Status::rejected) {
      // A stored answer may hold only what the checker needs, and not be an output itself.
      const Reply<std::string> own = parts_->references.answer(test.input, "", context);
      if (!own.ok() && !same_output(test.answer, output)) return rejected();
      if (own.ok()) on_right = check_output(parts_->programs, test, own.value, context);
    }
    if (on_right.status == Status::rejected)
      return broken({flaw_in(parts_->programs.files, parts_->programs.files.checker,
                             msg::rejects_the_answer())});
    return on_right.ok() ? rejected() : on_right;
  }

  std::shared_ptr<const PackParts> parts_;
  Once<std::vector<Case>> small_;
  SmallCases small_cases_ = [this](const RunContext& context) -> const std::vector<Case>& {
    return small_.get([&] { return find_small_cases(context); }, context.stop);
  };
  RealAnswers reals_{parts_->programs, parts_->references, small_cases_};
  Verifier verifier_{parts_->programs, parts_->references, parts_->made, reals_, small_cases_};
  mutable KnownAnswers answers_;
};

}  // namespace

std::shared_ptr<const Oracle> oracle_of(std::shared_ptr<const PackParts> parts) {
  return std::make_shared<PackOracle>(std::move(parts));
}

}  // namespace puri
