// Cases are kept from one judgement to the next, and must never outlive what made them.

#include "app/session.hpp"
#include "problems/pack/cases.hpp"
#include "support/adding.hpp"

namespace puri::testing {
namespace {

const std::string by_seed = "import sys\nprint(sys.argv[1], 1)";
const std::string by_chance = "import os\nprint(int.from_bytes(os.urandom(7), 'big'), 1)";
// Its first case repeats, so the others show whether they were made again.
const std::string by_chance_after_one =
    "import sys\nif sys.argv[1] == '1': print(1, 1); exit()\n" + by_chance;

class KeptCases : public Adding {
 protected:
  KeptCases() { workspace.lend_home(); }

  // The first generated cases with their answers, as a new process would have them.
  Words cases(std::size_t count = 3) {
    const Session session;
    const auto problem = session.open({workspace.path() / "p"});
    Words texts;
    for (std::size_t i = 1; i <= count; ++i) {
      const Reply<Case> test = problem->cases->at(i, {});
      texts.push_back(test.value.input + test.value.answer);
    }
    return texts;
  }
};

TEST_F(KeptCases, AreUsedUntilAFileOrAToolChanges) {
  workspace.write("p/generator.py", by_chance_after_one);
  Words last = cases();
  EXPECT_EQ(cases(), last);
  for (const auto& [file, content] : std::vector<std::pair<std::string, std::string>>{
           {"p/generator.py", by_chance_after_one + "\n"},
           {"p/correct.py", workspace.read("p/correct.py") + "\n"},
           {"p/validator.py", "pass"},
           {".config/puri/settings.toml", "[languages.python]\nenvironment = ['A=1']\n"}}) {
    workspace.write(file, content);
    EXPECT_NE(cases(), last) << file;
    last = cases();
  }
}

TEST_F(KeptCases, EqualFreshOnesEvenAfterDamage) {
  workspace.write("p/generator.py", by_seed);
  const Words right{"1 1\n2\n", "2 1\n3\n", "3 1\n4\n"};
  for (const std::string damage : {"true", "true", "sed -i '2s/[34]/9/'", "truncate -s 5", "rm"}) {
    EXPECT_EQ(cases(), right);
    ASSERT_EQ(workspace.shell(damage + " $(grep -rlx '[23] 1' .cache/puri/entries)").status, 0);
    EXPECT_EQ(cases(), right) << damage;
  }
}

TEST_F(KeptCases, AreNewEachTimeFromAGeneratorThatIgnoresItsSeed) {
  workspace.write("p/generator.py", by_chance);
  const Words first = cases();
  for (const std::string& test : cases()) EXPECT_THAT(first, Not(::testing::Contains(test)));
}

TEST_F(KeptCases, DoNotOutliveAnAnswerThatGoesByTheCalendar) {
  workspace.write(".config/puri/settings.toml",
                  "[languages.python]\nreadable = ['" + workspace.path().string() + "']\n");
  fs::remove(workspace.path() / "p/sample_1.out");
  workspace.write("p/correct.py", "print(open('" + workspace.path().string() + "/day').read())");
  workspace.write("p/generator.py", by_seed);
  workspace.write("day", "Monday");
  EXPECT_EQ(cases().back(), "3 1\nMonday\n");
  workspace.write("day", "Tuesday");
  // A judgement that ends early must leave none of the old answers behind it.
  EXPECT_EQ(cases(1).back(), "1 1\nTuesday\n");
  EXPECT_EQ(cases().back(), "3 1\nTuesday\n");
}

TEST_F(KeptCases, AreNotKeptFromAProblemWithAFlaw) {
  workspace.write("p/generator.py", by_chance_after_one);
  workspace.write("p/validator.py", "(");
  EXPECT_NE(cases(), cases());
}

TEST_F(KeptCases, TakeAtMostAQuarterOfTheCache) {
  workspace.write(".config/puri/settings.toml", "cache_mb = 1\n");
  workspace.write("p/generator.py", by_seed + "\nprint('x' * 100000)");
  EXPECT_EQ(cases(5), cases(5));
  EXPECT_THAT(workspace.shell("find .cache -size +90k | wc -l"), Prints("2\n"));
}

TEST_F(KeptCases, APythonGeneratorIsForkedFromAServerAndGetsItsSeed) {
  workspace.write("p/generator.py",
                  "import os, sys\nprint(*sys.argv[1:], "
                  "int('python' in open(f'/proc/{os.getppid()}/comm').read()))");
  EXPECT_EQ(cases(2), (Words{"1 1\n2\n", "2 1\n3\n"}));
}

TEST_F(KeptCases, AValidatorIsForkedFromAServerEvenIfItHasASet) {
  workspace.write(
      "p/validator.py",
      "import os\nassert set(input()) and 'python' in open(f'/proc/{os.getppid()}/comm').read()");
  EXPECT_EQ(workspace.puri({"validate", "p"}, "1 2\n").status, 0);
}

TEST_F(KeptCases, TheReferenceIsAskedOnceAboutASmallInput) {
  fs::remove(workspace.path() / "p/sample_1.out");
  workspace.write("p/correct.py", by_chance);
  const Session session;
  const auto problem = session.open({workspace.path() / "p"});
  const auto answer = [&](const std::string& input) {
    return problem->oracle->answer(input, {}).value;
  };
  EXPECT_EQ(answer("1 2\n"), answer("1 2\n"));
  EXPECT_NE(answer("1 2\n"), answer("1 3\n"));
}

TEST_F(KeptCases, StopComingOnlyWhenTheyThemselvesAreCostly) {
  workspace.write("p/generator.py", by_seed);
  workspace.write("p/correct.py",
                  "import time\na, b = map(int, input().split())\n"
                  "while a == 20 and time.process_time() < 1.1: pass\nprint(a + b)");
  const Session session;
  const PackPrograms programs(session.toolbox(), read_problem("/", workspace.path() / "p", "p"));
  const Snapshot opened = snapshot_of(programs.files);
  const References references(programs);
  const StoredCases stored(programs, opened);
  const PackCases cases(programs, references, stored, 1000);
  EXPECT_TRUE(cases.case_at(1, {}).ok());
  // Shrinking and the search for a fix ask such questions between two judgements.
  EXPECT_EQ(references.answer("20 2\n", "", {}).value, "22\n");
  EXPECT_TRUE(cases.case_at(19, {}).ok());
  EXPECT_TRUE(cases.case_at(20, {}).ok());
  EXPECT_THAT(cases.case_at(21, {}).caveats.at(0).text.en, HasSubstr("only 20 of the usual 300"));
  EXPECT_TRUE(cases.case_at(10, {}).ok());
}

using Prepare = KeptCases;

TEST_F(Prepare, MakesTheCasesThatTheJudgeWillRun) {
  workspace.write(".config/puri/settings.toml", "[languages.cpp]\nprecompile = []\n");
  workspace.write("p/generator.py", "import sys\nprint(int(sys.argv[1]) % 7, 1)");
  EXPECT_THAT(workspace.puri({"prepare", "p", "moo", "--cases", "9"}),
              Prints("✓ p\n  Ready, with 8 cases.\n✓ 5904 Moo Game\n  Ready, with 197 cases.\n"));
  EXPECT_THAT(workspace.shell("grep -rlx '[0-6] 1' .cache/puri/entries | wc -l"), Prints("9\n"));
  EXPECT_EQ(judge("a.py", workspace.read("p/correct.py"), {"--cases", "9"})["cases_run"], 8);
}

TEST_F(Prepare, SaysWhatCannotBeJudgedAndGoesOn) {
  workspace.write(".config/puri/settings.toml", "[languages.cpp]\nprecompile = []\n");
  workspace.write("p/checker.py", "(");
  const Result result = workspace.puri({"prepare", "p", "moo", "--locale", "ko"});
  EXPECT_EQ(result.status, 3);
  EXPECT_THAT(result.out, AllOf(HasSubstr("✗ p"), HasSubstr("checker.py"), HasSubstr("✓ 5904")));
  EXPECT_THAT(workspace.puri({"prepare", "moo", "nowhere"}), Fails(2, "nowhere"));
  EXPECT_THAT(workspace.puri({"prepare"}), Fails(2, "PROBLEM"));
}

}  // namespace
}  // namespace puri::testing
