// Every program in the problems' folders, through the judge. Those in solutions/ and right/ must be
// accepted. One in wrong/ is named for its mistake, or `unknown`, and its smallest counterexample
// is in wrong/smallest.json.

#include "base/strings.hpp"
#include "problems/built_in.hpp"
#include "support/folder_check.hpp"
#include "support/judging.hpp"
#include "system/folders.hpp"

namespace puri::testing {
namespace {

const fs::path problems_root = fs::path(PURI_SOURCE_DIR) / "problems";

// Paths under problems/.
Words programs_in(const Words& folders) {
  Words programs;
  for (const Engine& engine : engines()) {
    for (const std::string& folder : folders) {
      for (const fs::path& file : entries_of(problems_root / engine.names[1] / folder)) {
        if (file.extension() != ".json") programs.push_back(file.lexically_relative(problems_root));
      }
    }
  }
  return programs;
}

class JudgedProgram : public FolderCheck {
 protected:
  [[nodiscard]] fs::path folder() const override { return problems_root / problem; }

  [[nodiscard]] Json judge() const {
    // The tests share the processors, and what they find must not depend on the clock.
    const Workspace workspace;
    workspace.share_builds();
    // No edit follows, so a precompiled header would never be used.
    workspace.write(".config/puri/settings.toml",
                    "diagnosis_seconds = 150\n[languages.cpp]\nprecompile = []\n");
    // These two fill all the memory that they may have, at every run.
    const bool is_greedy =
        is_one_of(path.filename().string(), "recursion-depth.endless.java builds-string.concat.py");
    return judged(workspace, problem, path.filename(), read_file(problems_root / path, SIZE_MAX),
                  is_greedy ? Words{"--memory-limit", "16"} : Words());
  }

  const fs::path path = GetParam();
  const std::string problem = *path.begin();
};

std::string test_name(const ::testing::TestParamInfo<std::string>& test) {
  std::string name = test.param;
  std::ranges::replace_if(
      name, [](char c) { return std::isalnum(c) == 0; }, '_');
  return name;
}

using RightProgram = JudgedProgram;
using WrongProgram = JudgedProgram;

TEST_P(RightProgram, IsAccepted) {
  const Json report = judge();
  EXPECT_EQ(report["verdict"], "AC") << report;
}

TEST_P(WrongProgram, IsCaughtShrunkAndNamed) {
  const Json report = judge();
  const std::string file = path.filename();
  ASSERT_NE(report["verdict"], "AC");
  ASSERT_NE(report["verdict"], "CE") << report;
  EXPECT_EQ(diagnosis_of(report), file.substr(0, file.find('.'))) << report;

  const std::string input = report["counterexample"]["input"];
  EXPECT_TRUE(is_valid(*find_engine(engines(), problem), input));
  EXPECT_EQ(report["counterexample"]["expected"], solve(problem, input) + "\n");
  // Null where the size depends on the machine. Of a long input it has only the sizes.
  const Json smallest =
      Json::parse(read_file(problems_root / path.parent_path() / "smallest.json", SIZE_MAX))
          .at(file);
  if (!smallest.is_null()) {
    EXPECT_THAT(input, ::testing::StartsWith(smallest.get<std::string>()));
  }
}

// The programs in C take every path of the judge, and take the least time.
auto programs_that_are(bool quick, const Words& folders) {
  Words programs = programs_in(folders);
  std::erase_if(programs, [&](const std::string& path) {
    const bool repeats_others = path.starts_with("gears2/wrong/") || contains(path, "/unknown.");
    return (path.ends_with(".c") && !repeats_others) != quick;
  });
  return ::testing::ValuesIn(programs);
}

INSTANTIATE_TEST_SUITE_P(Quick, RightProgram, programs_that_are(true, {"solutions", "right"}),
                         test_name);
INSTANTIATE_TEST_SUITE_P(Slow, RightProgram, programs_that_are(false, {"solutions", "right"}),
                         test_name);
INSTANTIATE_TEST_SUITE_P(Quick, WrongProgram, programs_that_are(true, {"wrong"}), test_name);
INSTANTIATE_TEST_SUITE_P(Slow, WrongProgram, programs_that_are(false, {"wrong"}), test_name);

TEST(SlowRightPrograms, AreAcceptedByPyPy) {
  EXPECT_EQ(judged(Workspace(), "gears", "a.py",
                   read_file(problems_root / "gears/solutions/main.py", SIZE_MAX),
                   {"--lang", "pypy3"})["verdict"],
            "AC");
}

using Judged = EveryProblem;

TEST_P(Judged, CasesAndTheirSimplerFormsAreValid) {
  const auto judged = built_in_problem(problem.engine);
  for (std::size_t i = 0; i < judged->cases->count(); ++i) {
    const Case test = judged->cases->at(i, {}).value;
    ASSERT_EQ(judged->oracle->answer(test.input, {}).value, test.answer) << test.input;
    if (test.input.size() > 200) continue;
    ASSERT_EQ(test.answer, problem.oracle(test.input) + "\n");
    for (const std::string& simpler : problem.judging.simplify(test.input)) {
      ASSERT_NE(simpler, test.input);
      ASSERT_TRUE(is_valid(problem.engine, simpler)) << simpler;
    }
  }
}

// The gear problems share their mistakes, so a program in either folder counts.
TEST_P(Judged, EveryMistakeHasWrongProgramsAndACaseThatShowsEachOfItsModels) {
  const auto judged = built_in_problem(problem.engine);
  const KnownMistakes known = judged->teaching->known_mistakes({});
  const std::vector<Case> probes = known.probes();
  for (const Case& probe : probes)
    ASSERT_EQ(judged->oracle->answer(probe.input, {}).value, probe.answer) << probe.input;
  const Words wrong = programs_in({"wrong"});
  for (const Mistake& mistake : known.mistakes) {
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
      while (index < judged->cases->count() && !shows(judged->cases->at(index, {}).value)) ++index;
      EXPECT_LT(index, judged->cases->count()) << mistake.id << " on " << probe->input;
      EXPECT_TRUE(!model.divergence || model.divergence(probe->input)) << mistake.id;
    }
  }
}

FOR_EVERY_PROBLEM(Judged);

}  // namespace
}  // namespace puri::testing
