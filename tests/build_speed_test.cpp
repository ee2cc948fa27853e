// What makes a build quicker must never change what compiles, or what the program does.

#include "languages/c/precompiled.hpp"
#include "support/adding.hpp"

namespace puri::testing {
namespace {

using QuickBuilds = Adding;
using SlowQuickBuilds = Adding;

const std::string count_precompiled = "find .cache -name '*.gch' | wc -l";

TEST(OpeningHeaders, EndAtAnythingThatCouldChangeThem) {
  for (const auto& [code, names] : std::vector<std::pair<std::string, Words>>{
           {"// hi\r\n#include<iostream> /* x */\r\n\r\n # include <math.h>\r\nint a;\r\n#include "
            "<set>",
            {"iostream", "math.h"}},
           {"#define _CRT_SECURE_NO_WARNINGS\n#pragma warning(disable:4996)\n#include <map>",
            {"map"}},
           {"#include <map>\n#define int long\n#include <set>", {"map"}},
           {"#include <map>\n#if 0\n#include <set>\n#endif", {"map"}},
           {"#include <map>\n// \\\n#include <set>", {"map"}},
           {"#include <map>\n/*\n#include <set>\n*/", {"map"}},
           {"#include <map>\n#include < set >", {"map"}},
           {"#include <map>\n#include <atcoder/dsu>\n#include <set>", {"map"}},
           {"#include \"mine.h\"\n#include <map>", {}},
           {"#pragma GCC optimize(\"O3\")\n#include <map>", {}}})
    EXPECT_EQ(c_language::opening_headers(code), names) << code;
}

TEST_F(SlowQuickBuilds, AnEditUsesThePrecompiledOpeningAndBorrowsNothingFromIt) {
  // The compiler's arguments reach the program, which shows what it was given.
  workspace.write(".config/puri/settings.toml", R"([languages.cpp]
compile = ['sh', '-c', 'g++ -std=gnu++20 -O2 -DONLINE_JUDGE -DBOJ -DGIVEN=$# -Werror=invalid-pch -Winvalid-pch "$@" main.cpp -o main', 'sh']
precompile = ['g++', '-std=gnu++20', '-O2', '-DONLINE_JUDGE', '-DBOJ', '-x', 'c++-header', '{source}']
)");
  const Words flags{"--jobs", "2", "--reveal", "input"};
  const auto with = [](const std::string& headers, const std::string& statements) {
    return headers + "int main() { std::array<int, 1> one{}; " + statements + " }\n";
  };
  const std::string both = "#include <array>\n#include <cstdio>\n";
  EXPECT_EQ(judge("a.cpp", with(both, "printf(\"3\");"), flags)["verdict"], "AC");
  EXPECT_THAT(workspace.shell(count_precompiled), Prints("1\n"));
  EXPECT_EQ(judge("a.cpp", with(both, "printf(\"%d\", 1 + GIVEN);"), flags)["verdict"], "AC");

  EXPECT_EQ(judge("a.cpp", with("#include <cstdio>\n", ""), flags)["verdict"], "CE");
  const Json refused = judge("a.cpp", with(both, "std::get<1>(one);"), flags);
  EXPECT_THAT(refused.dump(), AllOf(HasSubstr("a.cpp:3:"), Not(HasSubstr("opening.h"))));
}

TEST_F(SlowQuickBuilds, TestlibIsPrecompiledOnceForEachContent) {
  workspace.write("p/generator.cpp",
                  "#include \"testlib.h\"\nint main() { printf(\"%d 1\\n\", MOST); }");
  workspace.write(
      "p/validator.cpp",
      "#include <testlib.h>\nint main() { int a; scanf(\"%d\", &a); return a > MOST; }");
  for (const std::string most : {"7", "8"}) {
    workspace.write("p/testlib.h", "#include <stdio.h>\nconst int MOST = " + most + ";\n");
    EXPECT_THAT(workspace.puri({"gen", "p", "--seed", "1"}), Prints(most + " 1\n"));
    EXPECT_EQ(workspace.puri({"validate", "p"}, "8 1\n").status, most == "8" ? 0 : 1);
  }
  EXPECT_THAT(workspace.shell(count_precompiled), Prints("2\n"));
}

TEST_F(SlowQuickBuilds, AGeneratorGetsTheNewerStandardIfItNeedsThat) {
  workspace.write("p/generator.cpp",
                  "#include <cstdio>\nconsteval int two() { return 2; }\n"
                  "int main() { printf(\"%d 1\\n\", two()); }");
  EXPECT_THAT(workspace.puri({"gen", "p", "--seed", "1"}), Prints("2 1\n"));
}

TEST_F(SlowQuickBuilds, ADamagedArchiveOfJavacChangesNothing) {
  const auto printing = [&](const std::string& value) {
    return judge(
        "Main.java",
        "class Main { public static void main(String[] a) { System.out.println(" + value + "); } }",
        {"--jobs", "2", "--reveal", "verdict"});
  };
  EXPECT_EQ(printing("3")["verdict"], "AC");
  EXPECT_EQ(printing("1 + 2")["verdict"], "AC");
  const Json refused = printing("three");
  EXPECT_THAT(refused.dump(), AllOf(HasSubstr("Main.java:1"), Not(HasSubstr("jsa"))));
  ASSERT_THAT(workspace.shell("f=$(find .cache -name javac.jsa); chmod u+w $f; echo junk >$f"),
              Prints(""));
  EXPECT_EQ(printing("2 + 1")["verdict"], "AC");
  EXPECT_EQ(printing("three"), refused);
}

TEST_F(QuickBuilds, AGeneratorThatNeedsAnOptimiserGetsOne) {
  workspace.write(".config/puri/settings.toml", R"([languages.c]
compile = ['sh', '-c', 'case "$*" in *-Og*) h=1;; esac; gcc -DHASTY=${h:-0} main.c -o main', 'sh']
)");
  const auto generated = [&](const std::string& statements) {
    workspace.write("p/generator.c", adding_in_c(statements + R"( printf("%d 1\n", HASTY);)"));
    return workspace.puri({"gen", "p", "--seed", "1"});
  };
  EXPECT_THAT(generated(""), Prints("1 1\n"));
  EXPECT_THAT(generated("_Static_assert(!HASTY, \"\");"), Prints("0 1\n"));
  EXPECT_THAT(generated("if (HASTY) __builtin_trap();"), Prints("0 1\n"));
}

TEST_F(QuickBuilds, ACompilerKeepsItsOwnCacheUnlessThatIsDamaged) {
  // Each build leaves a line there, and the program prints how many it found.
  workspace.write(".config/puri/settings.toml", R"toml([languages.counting]
extensions = ['count']
source = 'main.count'
cache_variable = 'KEPT'
compile = ['sh', '-c', 'f=${KEPT:-.}/builds; echo >>$f; ! grep junk $f && wc -l <$f >main']
run = ['cat', '{build}/main']
)toml");
  const auto builds_seen = [&](const std::string& edit) {
    workspace.write("a.count", edit);
    return workspace.puri({"run", "a.count", "--input", "-"}).out;
  };
  EXPECT_EQ(builds_seen("a"), "1\n");
  EXPECT_EQ(builds_seen("b"), "2\n");
  ASSERT_EQ(workspace.shell("echo junk | tee .cache/puri/entries/*/files/builds").status, 0);
  EXPECT_EQ(builds_seen("c"), "1\n");
  EXPECT_EQ(builds_seen("d"), "1\n");
  EXPECT_EQ(builds_seen("e"), "2\n");
}

TEST_F(QuickBuilds, AProblemWithNoUsableCaseWaitsForNoBuild) {
  workspace.write(".config/puri/settings.toml", "[languages.c]\ncompile = ['sleep', '600']\n");
  for (const char* name : {"q/correct.cs", "q/generator.c", "q/validator.c", "a.py"})
    workspace.write(name, "");
  for (const std::string jobs : {"1", "2"}) {
    EXPECT_THAT(workspace.shell("timeout 60 puri judge q a.py --jobs " + jobs),
                Fails(3, "correct.cs"));
    EXPECT_EQ(workspace.shell("timeout 60 puri prepare q --jobs " + jobs).status, 3);
  }
}

}  // namespace
}  // namespace puri::testing
