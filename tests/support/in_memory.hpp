#pragma once

#include <atomic>

#include "diagnose/investigate.hpp"
#include "support/checks.hpp"
#include "support/languages.hpp"

// A program and a problem that need no process, for tests of the judge's stages.
namespace puri::testing {

inline Execution printing(const std::string& output) { return {{{}, output + "\n"}}; }

inline Execution crashing(CrashKind kind, const std::string& name, std::size_t line) {
  return {{{.exit_code = 1}}, {kind, name, "", line}};
}

inline Execution exceeding(Exceeded limit) { return {{{.signal = 9, .exceeded = limit}}}; }

/// A program that is a function of the number in its input.
struct FakeRunner : Runner {
  using Behaviour = std::function<Execution(long n, const RunRequest&)>;

  explicit FakeRunner(Behaviour what) : behaviour(std::move(what)) {}

  Execution run(const RunRequest& request, const Stop& stop) const override {
    throw_if(stop);
    ++runs;
    Execution execution = behaviour(std::stol(std::string(request.input)), request);
    execution.by_shortcut = request.pace == Pace::quick;
    return execution;
  }

  std::optional<Inspected> inspect(Inspection inspection, const RunRequest& request,
                                   const RunContext& /*context*/) const override {
    if (!inspections.contains(inspection)) return std::nullopt;
    return inspections.at(inspection)(std::stol(std::string(request.input)), request);
  }

  Behaviour behaviour;
  std::map<Inspection, std::function<Inspected(long n, const RunRequest&)>> inspections;
  mutable std::atomic<int> runs = 0;
};

/// A problem that is all of its own parts. A copy has its own too.
struct WholeProblem : Problem, CaseSet, Oracle, InputSpace, Teaching {
  WholeProblem() {
    const std::shared_ptr<const WholeProblem> self(this, [](const WholeProblem*) {});
    cases = self;
    oracle = self;
    inputs = self;
    teaching = self;
  }
  WholeProblem(const WholeProblem& other) : WholeProblem() {
    id = other.id;
    info = other.info;
    statement = other.statement;
  }
};

/// Double a number from 1 to 1,000. Its cases are 100, 200 and so on, and the first is a sample.
struct Doubling : WholeProblem {
  static std::string line(long n) { return std::to_string(n) + "\n"; }

  Doubling() {
    id = "doubling";
    info = [] { return ProblemInfo{"doubling", "Doubling", {1000, 128}}; };
    statement = [] { return doc::Statement(); };
  }

  std::size_t count() const override { return 10; }
  std::size_t sample_count() const override { return 1; }

  Reply<Case> at(std::size_t index, const RunContext& /*context*/) const override {
    const long n = 100 * (static_cast<long>(index) + 1);
    if (n >= broken_from) return broken({{"generator", "it fails at " + Text(n)}});
    return Case{line(n), line(2 * n), index == 0 ? CaseKind::sample : CaseKind::generated};
  }

  Reply<std::string> answer(const std::string& input,
                            const RunContext& /*context*/) const override {
    const long n = std::stol(input);
    if (n < 1 || n > 1000) return rejected("out of range");
    asked.push_back(n);
    return line(2 * n);
  }

  Trust verify(const Case& test, const Charge& charge,
               const RunContext& /*context*/) const override {
    const long n = std::stol(test.input);
    if (n < doubted_below) return {Trust::Level::unusable, "in doubt", {{"reference", "in doubt"}}};
    return {trust_in(n, charge), "the reason"};
  }

  Response check(const Case& test, const std::string& output,
                 const RunContext& /*context*/) const override {
    if (output == "?\n") return broken({{"checker", "it cannot tell"}});
    return output == test.answer ? Response() : rejected();
  }

  Reply<Simplify> simplifier(const RunContext& /*context*/) const override {
    if (!can_shrink) return rejected("no validator");
    return Simplify([](const std::string& input) {
      const long n = std::stol(input);
      return as_candidates({line(n / 2), line(n - 1)});
    });
  }

  Reply<Generated> generate(std::uint64_t, double, const RunContext&) const override {
    return broken();
  }
  Response validate(const InputFile&, const RunContext&) const override { return broken(); }
  Reply<CleanInput> clean(const InputFile&, const RunContext&) const override { return broken(); }
  Reply<std::string> solve(const InputFile&, const RunContext&) const override { return broken(); }
  KnownMistakes known_mistakes(const RunContext& /*context*/) const override { return known; }

  long broken_from = 2000;
  long doubted_below = 0;
  std::function<Trust::Level(long n, const Charge&)> trust_in = [](long, const Charge&) {
    return Trust::Level::sound;
  };
  bool can_shrink = true;
  KnownMistakes known;
  /// The inputs whose answers were worked out. Only for tests with one job.
  mutable std::vector<long> asked;
};

inline Judgement judged_in_memory(const Problem& problem, const Runner& runner,
                                  const RunContext& context = {}) {
  const Tester tester{problem, runner, context};
  return investigate(tester, source_in("a.py", ""), run_cases(tester), std::chrono::minutes(1));
}

inline Words ids_of(const Findings& findings) {
  Words ids;
  for (const Finding& finding : findings) ids.push_back(finding.id.name);
  return ids;
}

}  // namespace puri::testing
