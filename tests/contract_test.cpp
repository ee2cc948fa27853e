// What every problem promises. A new folder in problems/ is tested here with no change.

#include "base/strings.hpp"
#include "problems/built_in.hpp"
#include "problems/solution.hpp"
#include "support/checks.hpp"

namespace puri::testing {
namespace {

using Contract = EveryProblem;
using SlowContract = EveryProblem;

TEST_P(Contract, SamplesAreValidAndGiveTheirAnswers) {
  ASSERT_FALSE(samples_of(problem).empty());
  for (const doc::Sample& sample : samples_of(problem)) {
    EXPECT_TRUE(is_valid(problem.engine, sample.input));
    EXPECT_EQ(problem.oracle(sample.input) + "\n", sample.output);
    for (const std::string& name : problem.engine.names) {
      EXPECT_THAT(workspace.puri({"solve", name}, sample.input), Prints(sample.output));
    }
  }
}

TEST_P(Contract, GeneratedInputsAreValidAndTheEngineEqualsTheOracle) {
  std::set<std::string> answers;
  for (std::uint64_t seed = 0; seed < 1000; ++seed) {
    Random random(seed);
    const std::string input = problem.generate(random, seed % 50 == 0 ? Size::max : Size::small);
    std::string clean;
    const std::string answer = solve_text(problem.engine, input, {.clean_copy = &clean});
    ASSERT_TRUE(is_valid(problem.engine, input)) << input;
    ASSERT_EQ(clean, input);
    ASSERT_EQ(answer, problem.oracle(input)) << input;
    ASSERT_EQ(answer, puri::solve(problem.id(), input)) << input;
    answers.insert(answer);
  }
  EXPECT_GT(answers.size(), 1);
}

TEST_P(Contract, TheLastCaseIsAsLargeAsAnyThatIsGenerated) {
  const auto opened = built_in_problem(problem.engine);
  const Case last = opened->cases->at(opened->cases->count() - 1, {}).value;
  EXPECT_TRUE(last.full_size);
  for (std::uint64_t seed = 0; seed < 20; ++seed) {
    const std::string other = opened->inputs->generate(seed, 1, {}).value.input;
    EXPECT_GE(count_words(last.input), count_words(other));
    EXPECT_GE(last.input.size(), other.size() * 9 / 10);
  }
}

TEST_P(Contract, BothLanguagesHaveTheStatement) {
  const StatementTexts& s = problem.statement;
  for (const Text& text : {s.title, s.technique, s.story, s.input, s.output}) {
    EXPECT_THAT(text.ko, HasHangul());
    EXPECT_THAT(text.en, AllOf(Not(HasHangul()), Not("")));
  }
  for (const doc::Listing& listing : model_solutions(problem.files)) {
    for (const doc::CodeLine& code : listing.lines) {
      EXPECT_THAT(code.text.en, Not(HasHangul()));
      const std::string_view line = trim(code.text.ko);
      if (line.starts_with("// ") || line.starts_with("# ")) {
        EXPECT_THAT(line, HasHangul());
      }
    }
  }
}

TEST_P(SlowContract, ShownSolutionsAnswerTheSamples) {
  for (const SolutionFile& file : solution_files) {
    workspace.write(
        fs::path(file.path).filename(),
        workspace.puri({"show", problem.id(), "--code", std::string(file.language)}).out);
  }
  ASSERT_EQ(workspace.shell("g++ -std=c++11 main.cpp && javac Main.java").status, 0);
  for (const doc::Sample& sample : samples_of(problem)) {
    for (const Words& command : {Words{"./a.out"}, {"python3", "main.py"}, {"java", "Main"}}) {
      EXPECT_THAT(workspace.run(command, sample.input), Prints(sample.output)) << command[0];
    }
  }
}

FOR_EVERY_PROBLEM(Contract);
FOR_EVERY_PROBLEM(SlowContract);

}  // namespace
}  // namespace puri::testing
