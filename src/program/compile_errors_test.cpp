#include "program/compile_errors.hpp"

#include <gmock/gmock.h>

namespace puri {
namespace {

using Errors = std::vector<CompileError>;

TEST(CompileErrors, CountCharactersWhereTheCompilerCountsColumns) {
  EXPECT_EQ(compile_errors_in("a.c:1:9: warning: unused\n"
                              "a.c:2:17: error: no zz\n"
                              "    2 |         값 = 1 + zz;\n"
                              "      |                  ^~\n",
                              "a.c", "int x;\n\t값 = 1 + zz;\n"),
            (Errors{{2, 10, 2, "no zz"}}));
}

TEST(CompileErrors, OneWithinALibraryGoesToTheLineThatLedThere) {
  const std::string text =
      "In file included from /usr/include/b.h:71,\n"
      "                 from a.cpp:1:\n"
      "/usr/include/c.h: In instantiation of ‘f’:\n"
      "a.cpp:2:5:   required from here\n"
      "/usr/include/c.h:45:23: error: no match for ‘operator<’\n"
      "   45 |  { return *a < *b; }\n"
      "      |    ^~~\n"
      "/usr/include/d.h:1185:5: note: candidate\n";
  EXPECT_EQ(compile_errors_in(text, "a.cpp", "#include <b.h>\nsort(v);\n"),
            (Errors{{2, 0, 0, "no match for ‘operator<’"}}));
  EXPECT_EQ(without_library_lines(text),
            "a.cpp:2:5:   required from here\nerror: no match for ‘operator<’\n");
}

TEST(CompileErrors, AreFoundInTheTextsOfLanguagesThatNoTestRuns) {
  EXPECT_EQ(compile_errors_in("warning: unused\n --> a.rs:1:1\n\nerror[E0425]: no `y`\n"
                              " --> a.rs:2:9\n  |\n2 | let x = y;\n  |         ^ not found\n",
                              "a.rs", "\nlet x = y;\n"),
            (Errors{{2, 9, 1, "error[E0425]: no `y`"}}));
  EXPECT_EQ(compile_errors_in("# command-line-arguments\n./a.go:1:2: undefined: y\n", "a.go", " y"),
            (Errors{{1, 0, 0, "undefined: y"}}));
  EXPECT_EQ(compile_errors_in("a.kt:1:9: error: unresolved: y\nval x = y\n        ^\n", "a.kt",
                              "val x = y"),
            (Errors{{1, 9, 1, "unresolved: y"}}));
}

}  // namespace
}  // namespace puri
