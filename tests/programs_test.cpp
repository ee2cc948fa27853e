// Every program in the problems' folders, through the judge. Those in solutions/ and right/ must be
// accepted. One in wrong/ is named for its mistake, or `unknown`, and its smallest counterexample
// is in wrong/smallest.json.

#include "base/strings.hpp"
#include "support/judging.hpp"
#include "system/folders.hpp"

namespace puri::testing {
namespace {

const fs::path root = fs::path(PURI_SOURCE_DIR) / "problems";

// Paths under problems/.
Words programs_in(const Words& folders) {
  Words programs;
  for (const Engine& engine : engines()) {
    for (const std::string& folder : folders) {
      for (const fs::path& file : entries_of(root / engine.names[1] / folder)) {
        if (file.extension() != ".json") programs.push_back(file.lexically_relative(root));
      }
    }
  }
  return programs;
}

class Program : public ::testing::TestWithParam<std::string> {
 protected:
  const fs::path path = GetParam();
  const std::string problem = *path.begin();
  const Json report =
      judged(Workspace(), problem, path.filename(), read_file(root / path, SIZE_MAX));
};

std::string test_name(const ::testing::TestParamInfo<std::string>& test) {
  std::string name = test.param;
  std::ranges::replace_if(
      name, [](char c) { return std::isalnum(c) == 0; }, '_');
  return name;
}

using RightProgram = Program;
using WrongProgram = Program;

TEST_P(RightProgram, IsAccepted) { EXPECT_EQ(report["verdict"], "AC") << report; }

TEST_P(WrongProgram, IsCaughtShrunkAndNamed) {
  const std::string file = path.filename();
  ASSERT_NE(report["verdict"], "AC");
  ASSERT_NE(report["verdict"], "CE") << report;
  EXPECT_EQ(diagnosis_of(report), file.substr(0, file.find('.'))) << report;

  const std::string input = report["counterexample"]["input"];
  EXPECT_TRUE(is_valid(*find_engine(engines(), problem), input));
  EXPECT_EQ(report["counterexample"]["expected"], solve(problem, input) + "\n");
  // Null where the size depends on the machine. Of a long input it has only the sizes.
  const Json smallest =
      Json::parse(read_file(root / path.parent_path() / "smallest.json", SIZE_MAX)).at(file);
  if (!smallest.is_null()) {
    EXPECT_THAT(input, ::testing::StartsWith(smallest.get<std::string>()));
  }
}

INSTANTIATE_TEST_SUITE_P(Each, RightProgram,
                         ::testing::ValuesIn(programs_in({"solutions", "right"})), test_name);
INSTANTIATE_TEST_SUITE_P(Each, WrongProgram, ::testing::ValuesIn(programs_in({"wrong"})),
                         test_name);

TEST(RightPrograms, AreAcceptedByPyPy) {
  EXPECT_EQ(
      judged(Workspace(), "gears", "a.py", read_file(root / "gears/solutions/main.py", SIZE_MAX),
             {"--lang", "pypy3"})["verdict"],
      "AC");
}

using Catalogue = EveryProblem;

TEST_P(Catalogue, CasesAndTheirSimplerFormsAreValid) {
  const Task task = task_of(problem);
  for (std::size_t i = 0; i < task.case_count; ++i) {
    const Case test = task.case_at(i).value();
    ASSERT_EQ(task.answer(test.input), test.answer) << test.input;
    if (test.input.size() > 200) continue;
    ASSERT_EQ(test.answer, problem.oracle(test.input) + "\n");
    for (const std::string& simpler : problem.judging.simplify(test.input)) {
      ASSERT_NE(simpler, test.input);
      ASSERT_TRUE(is_valid(problem.engine, simpler)) << simpler;
    }
  }
}

// The gear problems share their mistakes, so a program in either folder counts.
TEST_P(Catalogue, EveryMistakeHasWrongProgramsAndACaseThatShowsEachOfItsModels) {
  const Task task = task_of(problem);
  std::vector<Case> probes;
  for (const std::string& input : task.probes())
    probes.push_back({input, task.answer(input).value()});
  const Words wrong = programs_in({"wrong"});
  for (const Mistake& mistake : task.mistakes) {
    EXPECT_THAT(mistake.text.ko, HasHangul());
    EXPECT_GE(std::ranges::count_if(
                  wrong, [&](const auto& file) { return contains(file, "/" + mistake.id + "."); }),
              2)
        << mistake.id;
    for (const Model& model : mistake.models) {
      const auto shows = [&](const Case& test) {
        const Prediction prediction = model.predict(test.input);
        return prediction.kind != Prediction::Kind::unknown &&
               prediction.output + "\n" != test.answer;
      };
      const auto probe = std::ranges::find_if(probes, shows);
      if (probe == probes.end()) continue;  // a harmless way to write it
      std::size_t index = 0;
      while (index < task.case_count && !shows(task.case_at(index).value())) ++index;
      EXPECT_LT(index, task.case_count) << mistake.id << " on " << probe->input;
      EXPECT_TRUE(!model.trace || model.trace(probe->input)) << mistake.id;
    }
  }
}

FOR_EVERY_PROBLEM(Catalogue);

}  // namespace
}  // namespace puri::testing
