#include "base/strings.hpp"
#include "support/judging.hpp"
#include "system/folders.hpp"

namespace puri::testing {
namespace {

const fs::path problems_folder = fs::path(PURI_SOURCE_DIR) / "problems";

// For each problem: a right program, and wrong ones in C and in Python.
std::vector<fs::path> programs_of(const std::string& name) {
  std::vector<fs::path> programs{problems_folder / name / "solutions/main.py"};
  for (const char* extension : {".c", ".py"}) {
    for (const fs::path& file : entries_of(problems_folder / name / "wrong")) {
      if (file.extension() != extension || file.filename().string().starts_with("builds")) continue;
      programs.push_back(file);
      break;
    }
  }
  return programs;
}

// Gives each member a program for every problem but, for every seventh member, one.
std::map<std::string, std::string> make_class(const Workspace& workspace, const std::string& folder,
                                              std::size_t members) {
  std::map<std::string, std::string> mistakes;
  const auto all = engines();
  for (std::size_t member = 0; member < members; ++member) {
    for (std::size_t problem = member % 7 == 0 ? 1 : 0; problem < all.size(); ++problem) {
      const auto programs = programs_of(all[problem].names[1]);
      const fs::path& program = programs[(member + problem) % programs.size()];
      const std::string path = folder + "/학생" + std::to_string(member) + "/week1/boj_" +
                               all[problem].id() + program.extension().string();
      workspace.write(path, read_file(program, SIZE_MAX));
      mistakes[path] = split(program.filename().string(), '.').front();
    }
  }
  return mistakes;
}

TEST(SlowFolder, AClassGetsTheRightTableAndTenTimesItsSizeTakesNoMoreMemory) {
  const Workspace workspace;
  const auto mistakes = make_class(workspace, "class", 30);
  const Result first = workspace.puri({"judge", "class", "--json", "--csv", "class.csv"});
  ASSERT_EQ(first.status, 1) << first;
  const Json results = Json::parse(first.out)["results"];
  ASSERT_EQ(results.size(), mistakes.size());
  for (const Json& result : results) {
    const std::string source = result["source"];
    EXPECT_EQ(result["member"], split(source, '/')[1]);
    EXPECT_EQ(result["verdict"] == "AC" ? "main" : diagnosis_of(result), mistakes.at(source))
        << source;
  }
  const Words rows = split(workspace.read("class.csv"), '\n');
  ASSERT_EQ(rows.size(), 31);
  EXPECT_EQ(rows[0], "\uFEFF\"Member\",\"1080\",\"5904\",\"14891\",\"15662\"\r");
  EXPECT_EQ(
      std::ranges::count_if(rows, [](const std::string& row) { return contains(row, "missing"); }),
      5);

  // Reused results repeat even their times.
  const Result second = workspace.puri({"judge", "class", "--json"});
  EXPECT_EQ(second.out, first.out);
  make_class(workspace, "school", 300);
  const Result large = workspace.puri({"judge", "school"});
  EXPECT_EQ(large.status, 1);
  EXPECT_THAT(large.out, HasSubstr("of 1157 solutions"));
  EXPECT_LT(large.peak_kb, second.peak_kb + 8192);
}

TEST(Folder, ListsWhatItSkipsAndOneBadFileStopsNothing) {
  const Workspace workspace;
  workspace.write("s/백준/Gold/5904.\u2005Moo\u2005게임/Moo\u2005게임.c", moo_in_c());
  for (const char* name :
       {"s/백준/README.md", "s/백준/Bronze/1000. A＋B/A＋B.c", "s/SWEA/1080.c", "s/.git/1080.c"})
    workspace.write(name, "");
  workspace.write("s/백준/1080.c", std::string(2 << 20, ' '));
  workspace.write("outside/5904.c", "");
  workspace.shell("ln -s .. s/백준/loop; ln -s ../outside/5904.c s/5904.c; mkfifo s/1080.py");
  const Result result = workspace.puri({"judge", "s", "--json"});
  EXPECT_EQ(result.status, 0) << result;
  const Json document = Json::parse(result.out);
  EXPECT_EQ(document["results"].size(), 1);
  EXPECT_EQ(document["skipped"].size(), 7);
  EXPECT_THAT(workspace.puri({"judge", "s"}).out,
              AllOf(HasSubstr("another site"), HasSubstr("1000 is not known"),
                    HasSubstr("not followed"), HasSubstr("past the limit")));
  EXPECT_THAT(workspace.puri({"judge", "s/SWEA", "--json"}), Fails(2, "another site"));

  workspace.write(".config/puri/settings.toml", "[languages.go]\ncompile = ['no-such-go']\n");
  workspace.write("s/백준/5904.go", "");
  const Result hindered = workspace.puri({"judge", "s", "--json"});
  EXPECT_EQ(hindered.status, 3);
  EXPECT_EQ(Json::parse(hindered.out)["results"].size(), 1);
}

TEST(Folder, EveryPersonHasARowWhateverTheirNameAndFiles) {
  const Workspace workspace;
  for (const char* name :
       {"김민수5904.c", "이서연5904번.c", "5904_minsu_v2.c", "boj5904-jun (1).c", "kim1234/moo.c",
        "sweater-kim/5904.c", "leetcode_fan/5904.c", "\xB9\xDA\xC1\xF6\xBF\xEC/5904.c"})
    workspace.write("s/" + std::string(name), "int main() {}");
  workspace.write("s/rubyist/5904.rb", "");
  workspace.write("s/wordy/5904.c", std::string(2 << 20, ' '));
  fs::create_directory(workspace.path() / "s/absent");
  const Result table = workspace.puri({"judge", "s", "--reveal", "verdict", "--csv", "s.csv"});
  EXPECT_THAT(
      table.out,
      ::testing::ContainsRegex(
          "absent +-\njun +WA\nkim1234 +WA\nleetcode_fan +WA\nminsu +WA\nrubyist +not "
          "judged\nsweater-kim +WA\nwordy +not judged\n김민수 +WA\n박지우 +WA\n이서연 +WA\n"));
  const std::string csv = workspace.read("s.csv");
  EXPECT_TRUE(is_utf8(csv));
  EXPECT_THAT(csv, ::testing::ContainsRegex(R"("wordy","not judged","5904: [^"]*past the limit)"));
}

TEST(Folder, EveryViewHasEveryCaveatAndNoneIsCached) {
  const Workspace workspace;
  workspace.write("p/sample_1.in", "1 2\n");
  workspace.write("p/sample_1.out", "3\n");
  workspace.write("p/metadata.yaml", "isSpecialJudge: true");
  workspace.write("p/correct.py", "print(3)");
  workspace.write("p/generator.py", "raise SystemExit(1)");
  workspace.write("s/a/three.py", "print(3)");
  const std::string table =
      workspace.shell("puri judge p s --cases 2 --html page.html --csv s.csv").out;
  EXPECT_THAT(table, ::testing::ContainsRegex("a +SAMPLES\\*\n"));
  const std::string page = workspace.read("page.html");
  for (const std::string& view :
       {table, page.substr(0, page.find("id=\"result-1\"")), workspace.read("s.csv"),
        workspace.shell("puri judge p s --cases 2 --json").out})
    EXPECT_THAT(view, AllOf(HasSubstr("problem's generator"), HasSubstr("several answers")));
  EXPECT_THAT(workspace.shell("find .cache -name result"), Prints(""));
}

TEST(Folder, MembersComeFromAnyLevelAndStayTextInASpreadsheet) {
  const Workspace workspace;
  for (const char* name : {"s/week1/=1+1/5904.c", "s/week2/@a,\"b\"/5904.c", "s/week2/5904_민수.c"})
    workspace.write(name, moo_in_c());
  EXPECT_THAT(workspace.puri({"judge", "s", "--member-level", "2", "--csv", "-", "--locale", "ko"}),
              Prints("\uFEFF\"멤버\",\"5904\"\r\n\"'=1+1\",\"AC\"\r\n\"'@a,\"\"b\"\"\","
                     "\"AC\"\r\n\"민수\",\"AC\"\r\n"));
  workspace.write("s/week2/5904_민수.c", "int main() {}");
  EXPECT_THAT(workspace.puri({"judge", "s"}).out,
              ::testing::ContainsRegex("week1 +AC\nweek2 +WA/AC\n"));
}

}  // namespace
}  // namespace puri::testing
