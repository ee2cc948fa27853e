#include "problems/built_in.hpp"

#include <algorithm>

#include "base/once.hpp"
#include "base/strings.hpp"
#include "problems/compare.hpp"
#include "problems/definition.hpp"
#include "problems/lesson/write_up.hpp"
#include "problems/solution.hpp"
#include "problems/texts.hpp"

namespace puri {
namespace {

std::vector<Case> cases_of(const Definition& definition) {
  Random random(1);
  std::vector<std::string> designed = definition.judging.cases(random);
  std::ranges::sort(designed, is_simpler);
  designed.erase(std::unique(designed.begin(), designed.end()), designed.end());

  std::vector<Case> cases;
  for (const doc::Sample& sample : samples_of(definition)) {
    cases.push_back({sample.input, sample.output, CaseKind::sample});
    std::erase(designed, sample.input);
  }
  for (const std::string& input : designed)
    cases.push_back({input, solve_text(definition.engine, input) + "\n", CaseKind::designed});
  // The contract of a built-in problem says so.
  cases.back().full_size = true;
  return cases;
}

// A lone number is its own size.
std::int64_t items_in(const std::string& input) {
  if (count_words(input) == 1) return std::stoll(input);
  return std::ranges::count_if(input, [](char letter) { return letter > ' '; });
}

// The largest that is within that share of the last one's size.
const Case& case_nearest(const std::vector<Case>& cases, double size) {
  const double most = size * static_cast<double>(items_in(cases.back().input));
  const auto fit = [&](const Case& test) {
    const auto items = static_cast<double>(items_in(test.input));
    return items <= most ? items : -items;
  };
  return *std::ranges::max_element(cases, {}, fit);
}

Tutor tutor_of(const Definition& definition) {
  doc::Lesson lesson = lesson::read_lesson(find_file(definition.files, "lesson.toml").value());
  lesson.edge_cases = definition.edge_cases();
  for (doc::EdgeCase& edge : lesson.edge_cases)
    edge.answer = solve_text(definition.engine, edge.input);
  const auto explain = [steps_for = definition.explain, lesson](const std::string& input,
                                                                const RunContext&) {
    doc::Explanation explanation = steps_for(input);
    explanation.idea = lesson.idea;
    explanation.proof = lesson.proof;
    explanation.cost = join({lesson.cost, explanation.cost}, " ");
    return explanation;
  };
  Tutor tutor{definition.statement.input, samples_of(definition), explain, lesson,
              model_solutions(definition.files)};
  if (definition.checkpoints == nullptr) return tutor;
  tutor.checkpoints = [of_one = definition.checkpoints](const Words& inputs, const RunContext&) {
    std::vector<doc::Checkpoints> all;
    for (const std::string& input : inputs) all.push_back(of_one(input));
    return all;
  };
  return tutor;
}

KnownMistakes known_mistakes_of(const Engine& engine, const Judging& judging) {
  const auto probes = [engine, probe = judging.probe] {
    constexpr std::size_t count = 1500;
    Random random(2);
    std::vector<Case> cases(count);
    for (Case& test : cases) {
      test.input = probe(random);
      test.answer = solve_text(engine, test.input) + "\n";
    }
    return cases;
  };
  return {judging.mistakes(), probes, judging.features};
}

// `puri solve` needs only the engine, so the rest is made when it is first asked for.
class Loaded {
 public:
  explicit Loaded(Engine its_engine) : engine(std::move(its_engine)) {}

  const Definition& definition() const {
    return definition_.get([&] {
      const std::vector<Definition> all = definitions();
      return *std::ranges::find(all, engine.id(), &Definition::id);
    });
  }

  const std::vector<Case>& cases() const {
    return cases_.get([&] { return cases_of(definition()); });
  }

  Reply<std::string> read(Source source, ReaderOptions options) const {
    try {
      return solve_source(engine, std::move(source), std::move(options)) + "\n";
    } catch (const BadInput& refusal) {
      return refusal_of(refusal);
    }
  }

  const Engine engine;

 private:
  Once<Definition> definition_;
  Once<std::vector<Case>> cases_;
};

class EngineCases final : public CaseSet {
 public:
  explicit EngineCases(std::shared_ptr<const Loaded> loaded) : loaded_(std::move(loaded)) {}

  Response prepare(const RunContext& /*context*/) const override {
    loaded_->cases();
    return {};
  }

  std::size_t count() const override { return loaded_->cases().size(); }

  std::size_t sample_count() const override { return samples_of(loaded_->definition()).size(); }

  Reply<Case> at(std::size_t index, const RunContext& /*context*/) const override {
    return loaded_->cases().at(index);
  }

 private:
  std::shared_ptr<const Loaded> loaded_;
};

class EngineOracle final : public Oracle {
 public:
  explicit EngineOracle(std::shared_ptr<const Loaded> loaded) : loaded_(std::move(loaded)) {}

  Reply<std::string> answer(const std::string& input,
                            const RunContext& /*context*/) const override {
    return loaded_->read(source_of(input), {.strict = true});
  }

  Reply<std::string> solve(const InputFile& file, const RunContext& /*context*/) const override {
    return loaded_->read(file.open(InputFile::Until::complete), {.on_heading = file.on_heading});
  }

  Response check(const Case& test, const std::string& output,
                 const RunContext& /*context*/) const override {
    return same_output(test.answer, output) ? Response() : rejected();
  }

 private:
  std::shared_ptr<const Loaded> loaded_;
};

class EngineInputs final : public InputSpace {
 public:
  explicit EngineInputs(std::shared_ptr<const Loaded> loaded) : loaded_(std::move(loaded)) {}

  Reply<Generated> generate(std::uint64_t seed, double size,
                            const RunContext& /*context*/) const override {
    Random random(seed);
    const bool is_max = size >= 0.5;
    return Generated{loaded_->definition().generate(random, is_max ? Size::max : Size::small), true,
                     is_max};
  }

  Reply<Generated> scaled(std::uint64_t /*seed*/, double size,
                          const RunContext& /*context*/) const override {
    const std::string& input = case_nearest(loaded_->cases(), size).input;
    return Generated{input, true, size >= 1, items_in(input)};
  }

  Reply<Simplify> simplifier(const RunContext& /*context*/) const override {
    return Simplify([simpler = loaded_->definition().judging.simplify](const std::string& input) {
      return as_candidates(simpler(input));
    });
  }

  Response validate(const InputFile& file, const RunContext& /*context*/) const override {
    return loaded_->read(file.open(InputFile::Until::end),
                         {.strict = true, .on_heading = file.on_heading});
  }

  Reply<CleanInput> clean(const InputFile& file, const RunContext& /*context*/) const override {
    std::string text;
    const Response response = loaded_->read(
        file.open(InputFile::Until::complete),
        {.on_heading = file.on_heading, .clean_copy = &text, .copy_limit = largest_input});
    if (!response.ok()) return response;
    const bool official = is_valid(loaded_->engine, text);
    return CleanInput{std::move(text), official};
  }

 private:
  std::shared_ptr<const Loaded> loaded_;
};

class EngineTeaching final : public Teaching {
 public:
  explicit EngineTeaching(std::shared_ptr<const Loaded> loaded) : loaded_(std::move(loaded)) {}

  const Tutor* tutor() const override {
    return &tutor_.get([&] { return tutor_of(loaded_->definition()); });
  }

  KnownMistakes known_mistakes(const RunContext& /*context*/) const override {
    return mistakes_.get(
        [&] { return known_mistakes_of(loaded_->engine, loaded_->definition().judging); });
  }

 private:
  std::shared_ptr<const Loaded> loaded_;
  Once<Tutor> tutor_;
  Once<KnownMistakes> mistakes_;
};

doc::Statement statement_of(const Definition& definition, const std::string& id) {
  const StatementTexts& texts = definition.statement;
  const Limits& limits = definition.limits;
  return {{{msg::technique_label(), texts.technique},
           {msg::difficulty_label(), doc::stars(texts.difficulty)},
           {msg::limits_label(), msg::time_and_memory(limits.time_ms / 1000, limits.memory_mb)}},
          {{msg::problem_heading(), texts.story},
           {msg::input_heading(), texts.input},
           {msg::output_heading(), texts.output},
           {msg::bounds_heading(), texts.bounds}},
          samples_of(definition),
          baekjoon_page(id)};
}

}  // namespace

std::shared_ptr<const Problem> built_in_problem(Engine engine, LimitChoice limits) {
  const auto loaded = std::make_shared<const Loaded>(std::move(engine));
  const auto info = [loaded, limits] {
    const Definition& definition = loaded->definition();
    return ProblemInfo{.id = loaded->engine.id(),
                       .title = definition.statement.title,
                       .limits = limits.over(definition.limits),
                       .names = loaded->engine.names,
                       .technique = definition.statement.technique,
                       .difficulty = definition.statement.difficulty};
  };
  return std::make_shared<Problem>(Problem{
      .id = loaded->engine.id(),
      .cases = std::make_shared<EngineCases>(loaded),
      .oracle = std::make_shared<EngineOracle>(loaded),
      .inputs = std::make_shared<EngineInputs>(loaded),
      .teaching = std::make_shared<EngineTeaching>(loaded),
      .info = info,
      .statement = [loaded] { return statement_of(loaded->definition(), loaded->engine.id()); }});
}

}  // namespace puri
