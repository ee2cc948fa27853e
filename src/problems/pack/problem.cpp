#include "problems/pack/problem.hpp"

#include "problems/pack/mistakes.hpp"
#include "problems/pack/parts.hpp"
#include "problems/pack/statement.hpp"
#include "problems/pack/texts.hpp"
#include "problems/pack/tutor.hpp"
#include "problems/pack/verifier.hpp"

namespace puri {
namespace {

class FolderCases final : public CaseSet {
 public:
  explicit FolderCases(std::shared_ptr<const PackParts> parts) : parts_(std::move(parts)) {}

  Response prepare(const RunContext& context) const override {
    // In the order in which a judgement needs them.
    std::vector<fs::path> parts{parts_->programs.files.validator, parts_->programs.files.checker};
    if (!parts_->programs.files.references.empty())
      parts.push_back(parts_->programs.files.references.front());
    parts.insert(parts.end(), parts_->programs.files.generators.begin(),
                 parts_->programs.files.generators.end());
    parts_->programs.prepare(parts, context);
    if (parts_->programs.files.checker.empty()) return {};
    return parts_->programs.program(parts_->programs.files.checker, context);
  }

  std::size_t count() const override { return parts_->cases.count(); }

  std::size_t sample_count() const override { return parts_->cases.sample_count(); }

  std::size_t made_count(const RunContext& context) const override {
    return parts_->made.count(context);
  }

  Reply<Case> at(std::size_t index, const RunContext& context) const override {
    return index < parts_->cases.count()
               ? parts_->cases.case_at(index, context)
               : parts_->made.case_at(index - parts_->cases.count(), context);
  }

  Findings provenance(const Case& test) const override {
    Findings findings = provenance_of(parts_->programs.files, test);
    if (const inputs::Family* family = inputs::family_of(test.made_from.value_or(0)))
      findings.push_back(Finding::pattern(ids::special_input, family->description()));
    return findings;
  }

 private:
  std::shared_ptr<const PackParts> parts_;
};

class FolderTeaching final : public Teaching {
 public:
  explicit FolderTeaching(std::shared_ptr<const PackParts> parts) : parts_(std::move(parts)) {}

  const Tutor* tutor() const override {
    return parts_->programs.files.write_up ? &tutor_.get([&] { return tutor_of(parts_->programs); })
                                           : nullptr;
  }

  KnownMistakes known_mistakes(const RunContext& context) const override {
    return mistakes_of(parts_->programs, parts_->stored, parts_->made, context);
  }

 private:
  std::shared_ptr<const PackParts> parts_;
  Once<Tutor> tutor_;
};

Caveats caveats_of(const PackPrograms& programs) {
  Caveats all = programs.files.caveats;
  add_caveats(all, programs.format().caveats);
  if (programs.files.references.empty())
    all.push_back({"reference", msg::no_reference(), ids::no_reference});
  if (lacks_checker(programs.files)) all.push_back({"checker", msg::no_checker(), ids::no_checker});
  return all;
}

}  // namespace

std::optional<Words> parameters_of(const Toolbox& toolbox, const ProblemFiles& files) {
  return PackPrograms(toolbox, files).parameters();
}

Response first_reference_builds(const Toolbox& toolbox, const ProblemFiles& files,
                                const RunContext& context) {
  const PackPrograms programs(toolbox, files);
  return programs.program(files.references.at(0), context);
}

std::shared_ptr<const Problem> problem_of_files(const Toolbox& toolbox, ProblemFiles files) {
  const auto parts = std::make_shared<const PackParts>(toolbox, std::move(files));
  return std::make_shared<Problem>(Problem{
      .id = parts->programs.files.id,
      .origin = parts->programs.files.origin,
      .version = parts->opened.version,
      .cases = std::make_shared<FolderCases>(parts),
      .oracle = oracle_of(parts),
      .inputs = inputs_of(parts),
      .teaching = std::make_shared<FolderTeaching>(parts),
      .hunt = hunt_support_of(parts),
      .info = [parts] { return info_of(parts->programs.files); },
      .statement = [parts] { return statement_of(parts->programs.files); },
      .caveats = [parts] { return caveats_of(parts->programs); },
      .has_changed = [parts] { return has_changed_since(parts->opened, parts->programs.files); },
      .parameters = [parts] { return parts->programs.parameters(); },
      .reference_parameters = [parts] { return parts->programs.reference_parameters(); },
      .language_of =
          [parts](const fs::path& file) {
            return language_in_folder(parts->programs.files, file);
          }});
}

}  // namespace puri
