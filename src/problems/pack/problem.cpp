#include "problems/pack/problem.hpp"

#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "problems/pack/cases.hpp"
#include "problems/pack/checker.hpp"
#include "problems/pack/generator.hpp"
#include "problems/pack/made_cases.hpp"
#include "problems/pack/mistakes.hpp"
#include "problems/pack/statement.hpp"
#include "problems/pack/texts.hpp"
#include "problems/pack/tutor.hpp"
#include "problems/pack/validator.hpp"
#include "problems/pack/verifier.hpp"
#include "problems/pack/verify.hpp"
#include "problems/compare.hpp"

namespace puri {
namespace {

std::string bytes_of(const InputFile& file) {
  return read_all(file.open(InputFile::Until::end), file.name, largest_input);
}

Response in_validators_words(Response response) {
  // A format points at the place, and speaks for itself.
  if (response.status == Status::rejected && !response.location)
    response.reason = msg::validator_refuses(response.reason);
  return response;
}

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

class PackProblem final : public Problem {
 public:
  PackProblem(const Toolbox& toolbox, ProblemFiles problem)
      : programs_(toolbox, std::move(problem)) {}

  const std::string& id() const override { return files().id; }
  ProblemInfo info() const override { return info_of(files()); }
  doc::Statement statement() const override { return statement_of(files()); }
  std::string version() const override { return opened_.version; }
  bool has_changed() const override { return has_changed_since(opened_, files()); }
  std::string origin() const override { return files().origin; }

  Caveats caveats() const override {
    Caveats all = files().caveats;
    add_caveats(all, programs_.format().caveats);
    if (files().references.empty())
      all.push_back({"reference", msg::no_reference(), "no-reference"});
    if (lacks_checker(files())) all.push_back({"checker", msg::no_checker(), "no-checker"});
    return all;
  }

  Response prepare(const RunContext& context) const override {
    // In the order in which a judgement needs them.
    std::vector<fs::path> parts{files().validator, files().checker};
    if (!files().references.empty()) parts.push_back(files().references.front());
    parts.insert(parts.end(), files().generators.begin(), files().generators.end());
    programs_.prepare(parts, context);
    if (files().checker.empty()) return {};
    return programs_.program(files().checker, context);
  }

  std::size_t case_count() const override { return cases_.count(); }
  std::size_t sample_count() const override { return cases_.sample_count(); }
  std::size_t made_count(const RunContext& context) const override { return made_.count(context); }
  Reply<Case> case_at(std::size_t index, const RunContext& context) const override {
    return index < cases_.count() ? cases_.case_at(index, context)
                                  : made_.case_at(index - cases_.count(), context);
  }

  Reply<std::string> answer(const std::string& input, const RunContext& context) const override {
    if (files().references.empty()) return stored_answer(input, context);
    if (auto known = answers_.find(input)) return std::move(*known);
    const Response validity = validate_if_able(programs_, input, context);
    if (!validity.ok()) return in_validators_words(validity);
    Reply<std::string> answer = after(
        validity.caveats, if_it_has_values(input, references_.answer(input, "", context), context));
    answers_.add(input, answer);
    return answer;
  }

  Reply<std::string> hurried_answer(const std::string& input,
                                    const RunContext& context) const override {
    if (!validate_if_able(programs_, input, context).ok()) return rejected();
    return if_it_has_values(input, references_.hurried_answer(input, context), context);
  }

  Trust verify(const Case& test, const Charge& charge, const RunContext& context) const override {
    return verifier_.verify(test, charge, context);
  }

  Findings provenance(const Case& test) const override { return provenance_of(files(), test); }

  Reply<std::int64_t> time_reference(const std::string& input,
                                     const RunContext& context) const override {
    const Reply<fs::path> file = references_.first(context);
    if (!file.ok()) return file;
    const Reply<Execution> run = references_.judged_run(file.value, input, context);
    if (!run.ok() || !run.value.clean()) return broken();
    return run.value.cpu_ms;
  }

  Response check(const Case& test, const std::string& output,
                 const RunContext& context) const override {
    Response response = check_output(programs_, test, output, context);
    if (response.status != Status::rejected) return response;
    if (Response again = reals_.reconsider(test, output, context); again.ok()) return again;
    if (files().checker.empty()) return response;
    return after(response.caveats, confirm_rejection(test, output, context));
  }

  Reply<Generated> generate(std::uint64_t seed, double size,
                            const RunContext& context) const override {
    // A generator takes no size, but single generators are there for the largest cases.
    const bool has_single = !files().single_generators.empty();
    const bool has_seeded = !files().generators.empty();
    if (size > 0 || !has_seeded) {
      Reply<Generated> made = maker_.generate(seed, size, context);
      const bool is_bettered = has_single && size >= 1 && !made.value.full_size;
      if (made.ok() && !is_bettered) return made;
    }
    const bool single = has_single && (!has_seeded || size >= 0.5);
    if (!single && !has_seeded) return broken();
    const auto& singles = files().single_generators;
    const Recipe recipe =
        single ? Recipe{singles[seed % singles.size()].file} : recipe_for(files(), seed);
    Reply<std::string> input = generate_input(programs_, recipe, context);
    if (!input.ok()) return input;
    return Generated{std::move(input.value), single};
  }

  Reply<Generated> scaled(std::uint64_t seed, double size,
                          const RunContext& context) const override {
    Reply<Generated> made = maker_.generate(seed, size, context);
    if (made.value.items == 0) return broken();
    return made;
  }

  Reply<Simplify> simplifier(const RunContext& context) const override {
    if (files().output_only) return rejected(msg::no_input());
    if (files().references.empty()) return rejected(msg::shrinking_needs_reference());
    if (!has_validator(programs_, context).ok()) return rejected(msg::shrinking_needs_validator());
    return maker_.simplifier(context);
  }

  Response validate(const InputFile& file, const RunContext& context) const override {
    if (Response built = has_validator(programs_, context); !built.ok()) return built;
    return in_validators_words(validate_input(programs_, bytes_of(file), context));
  }

  Reply<CleanInput> clean(const InputFile& file, const RunContext& context) const override {
    Reply<std::string> input = admit(programs_, plain_text_of(file), context);
    if (!input.ok()) return in_validators_words(input);
    return {CleanInput{std::move(input.value)}, input.caveats};
  }

  Reply<std::string> solve(const InputFile& file, const RunContext& context) const override {
    if (files().references.empty()) return broken();
    programs_.prepare({files().validator, files().references.front()}, context);
    const Reply<CleanInput> input = files().output_only ? CleanInput() : clean(file, context);
    if (!input.ok()) return input;
    Reply<std::string> answer =
        after(input.caveats, references_.answer(input.value.text, file.name, context));
    if (!answer.ok()) return answer;
    Response trust =
        after(answer.caveats,
              verify_reference(programs_, references_, {input.value.text, answer.value}, context));
    add_caveats(trust.caveats,
                verify_values(programs_, input.value.text, answer.value, context).caveats);
    if (trust.status == Status::broken) return trust;
    return {std::move(answer.value), trust.caveats};
  }

  std::optional<Words> parameters() const override { return programs_.parameters(); }

  Words reference_parameters() const override { return programs_.reference_parameters(); }

  std::string language_of(const fs::path& file) const override {
    return language_in_folder(files(), file);
  }

  const Tutor* tutor() const override {
    return files().write_up ? &tutor_.get([&] { return tutor_of(programs_); }) : nullptr;
  }

  KnownMistakes known_mistakes(const RunContext& context) const override {
    return mistakes_of(programs_, made_, context);
  }

 private:
  const ProblemFiles& files() const { return programs_.files; }

  // With no reference, only the problem's own cases have answers.
  Reply<std::string> stored_answer(const std::string& input, const RunContext& context) const {
    for (std::size_t i = 0; i < files().fixed.size(); ++i) {
      Reply<Case> test = cases_.case_at(i, context);
      if (test.ok() && test.value.kind != CaseKind::unanswered &&
          tidied(test.value.input) == tidied(input))
        return std::move(test.value.answer);
    }
    return broken();
  }

  Reply<std::string> if_it_has_values(const std::string& input, Reply<std::string> answer,
                                      const RunContext& context) const {
    const Response values =
        answer.ok() ? verify_values(programs_, input, answer.value, context) : Response();
    if (!values.ok()) return values;
    return answer;
  }

  // They show the reference's habits.
  std::vector<Case> find_small_cases(const RunContext& context) const {
    constexpr std::size_t most_tried = 40;
    constexpr std::size_t most_bytes = 16 << 10;
    std::vector<Case> small;
    for (std::size_t i = 0; i < std::min(most_tried, cases_.count()); ++i) {
      Reply<Case> test = cases_.case_at(i, context);
      if (test.ok() && test.value.input.size() + test.value.answer.size() <= most_bytes &&
          std::ranges::count(small, test.value.input, &Case::input) == 0)
        small.push_back(std::move(test.value));
    }
    if (small.size() < most_tried / 4 && files().generators.empty())
      std::ranges::move(made_.first_cases(context), std::back_inserter(small));
    return small;
  }

  // A checker's no counts only if it says yes to a right answer.
  Response confirm_rejection(const Case& test, const std::string& output,
                             const RunContext& context) const {
    Response on_right = check_output(programs_, test, test.answer, context);
    if (on_right.status == Status::rejected) {
      // A stored answer may hold only what the checker needs, and not be an output itself.
      const Reply<std::string> own = references_.answer(test.input, "", context);
      if (!own.ok() && !same_output(test.answer, output)) return rejected();
      if (own.ok()) on_right = check_output(programs_, test, own.value, context);
    }
    if (on_right.status == Status::rejected)
      return broken({flaw_in(files(), files().checker, msg::rejects_the_answer())});
    return on_right.ok() ? rejected() : on_right;
  }

  PackPrograms programs_;
  Snapshot opened_ = snapshot_of(files());
  References references_{programs_};
  StoredCases stored_{programs_, opened_};
  PackCases cases_{programs_, references_, stored_};
  InputMaker maker_{programs_, stored_};
  MadeCases made_{programs_, references_, stored_, maker_};
  Once<std::vector<Case>> small_;
  SmallCases small_cases_ = [this](const RunContext& context) -> const std::vector<Case>& {
    return small_.get([&] { return find_small_cases(context); }, context.stop);
  };
  RealAnswers reals_{programs_, references_, small_cases_};
  Verifier verifier_{programs_, references_, made_, reals_, small_cases_};
  mutable KnownAnswers answers_;
  Once<Tutor> tutor_;
};

}  // namespace

std::string plain_text_of(const InputFile& file) { return as_whole_lines(as_utf8(bytes_of(file))); }

std::optional<Words> parameters_of(const Toolbox& toolbox, const ProblemFiles& files) {
  return PackPrograms(toolbox, files).parameters();
}

Response first_reference_builds(const Toolbox& toolbox, const ProblemFiles& files,
                                const RunContext& context) {
  const PackPrograms programs(toolbox, files);
  return programs.program(files.references.at(0), context);
}

std::shared_ptr<const Problem> problem_of_files(const Toolbox& toolbox, ProblemFiles files) {
  return std::make_shared<PackProblem>(toolbox, std::move(files));
}

}  // namespace puri
