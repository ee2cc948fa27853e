#pragma once

#include <memory>

#include "problems/problem.hpp"

namespace puri {

/// Passes every question on to another problem, for a subclass that changes only a few answers.
class ForwardingProblem : public Problem {
 public:
  explicit ForwardingProblem(std::shared_ptr<const Problem> inner) : inner_(std::move(inner)) {}

  const std::string& id() const override { return inner_->id(); }
  ProblemInfo info() const override { return inner_->info(); }
  doc::Statement statement() const override { return inner_->statement(); }
  std::string version() const override { return inner_->version(); }
  bool has_changed() const override { return inner_->has_changed(); }
  std::string origin() const override { return inner_->origin(); }
  Caveats caveats() const override { return inner_->caveats(); }
  Response prepare(const RunContext& context) const override { return inner_->prepare(context); }
  std::size_t case_count() const override { return inner_->case_count(); }
  std::size_t sample_count() const override { return inner_->sample_count(); }
  std::size_t made_count(const RunContext& context) const override {
    return inner_->made_count(context);
  }
  Reply<Case> case_at(std::size_t index, const RunContext& context) const override {
    return inner_->case_at(index, context);
  }
  Reply<std::string> answer(const std::string& input, const RunContext& context) const override {
    return inner_->answer(input, context);
  }
  Reply<std::string> hurried_answer(const std::string& input,
                                    const RunContext& context) const override {
    return inner_->hurried_answer(input, context);
  }
  Trust verify(const Case& test, const Charge& charge, const RunContext& context) const override {
    return inner_->verify(test, charge, context);
  }
  Findings provenance(const Case& test) const override { return inner_->provenance(test); }
  Reply<std::int64_t> time_reference(const std::string& input,
                                     const RunContext& context) const override {
    return inner_->time_reference(input, context);
  }
  Response check(const Case& test, const std::string& output,
                 const RunContext& context) const override {
    return inner_->check(test, output, context);
  }
  Reply<Generated> generate(std::uint64_t seed, double size,
                            const RunContext& context) const override {
    return inner_->generate(seed, size, context);
  }
  Reply<Generated> scaled(std::uint64_t seed, double size,
                          const RunContext& context) const override {
    return inner_->scaled(seed, size, context);
  }
  Reply<Simplify> simplifier(const RunContext& context) const override {
    return inner_->simplifier(context);
  }
  Response validate(const InputFile& file, const RunContext& context) const override {
    return inner_->validate(file, context);
  }
  Reply<CleanInput> clean(const InputFile& file, const RunContext& context) const override {
    return inner_->clean(file, context);
  }
  Reply<std::string> solve(const InputFile& file, const RunContext& context) const override {
    return inner_->solve(file, context);
  }
  std::optional<std::vector<std::string>> parameters() const override {
    return inner_->parameters();
  }
  std::vector<std::string> reference_parameters() const override {
    return inner_->reference_parameters();
  }
  std::string language_of(const std::filesystem::path& file) const override {
    return inner_->language_of(file);
  }
  const Tutor* tutor() const override { return inner_->tutor(); }
  KnownMistakes known_mistakes(const RunContext& context) const override {
    return inner_->known_mistakes(context);
  }

 private:
  std::shared_ptr<const Problem> inner_;
};

}  // namespace puri
