#pragma once

#include "support/judging.hpp"

// Problems that have a testlib validator, a reference in C, and nothing else.
namespace puri::testing {

/// As much of testlib as these validators use. A pattern is one class of characters with its
/// lengths, such as `[a-c]{1,9}`.
inline constexpr const char* small_testlib = R"(#include <cstdio>
#include <cstdlib>
#include <string>
#include <vector>
#define ensuref(holds, ...) ((holds) ? void() : std::exit(3))
inline void registerValidation(int, char**) {}
inline void setTestCase(int) {}
struct {
  std::string word() {
    std::string text;
    int next = 0;
    while ((next = getchar()) > ' ') text += next;
    ungetc(next, stdin);
    return text;
  }
  long long readLong(long long low, long long high, const char*) {
    const std::string text = word();
    const long long value = atoll(text.c_str());
    ensuref(std::to_string(value) == text && value >= low && value <= high);
    return value;
  }
  int readInt(int low, int high, const char* name) { return readLong(low, high, name); }
  std::vector<int> readInts(int count, int low, int high, const char* name) {
    std::vector<int> all;
    for (int i = 0; i < count; i++) {
      if (i > 0) readSpace();
      all.push_back(readInt(low, high, name));
    }
    return all;
  }
  std::string readToken(const char* pattern, const char*) {
    char first, last;
    unsigned least, most;
    sscanf(pattern, "[%c-%c]{%u,%u}", &first, &last, &least, &most);
    const std::string text = word();
    for (char letter : text) ensuref(letter >= first && letter <= last);
    ensuref(text.size() >= least && text.size() <= most);
    return text;
  }
  bool eof() { return ungetc(getchar(), stdin) == EOF; }
  void readSpace() { ensuref(getchar() == ' '); }
  void readEoln() { ensuref(getchar() == '\n'); }
  void readEof() { ensuref(getchar() == EOF); }
} inf;
)";

inline std::string validator_of(const std::string& statements) {
  return "#include \"testlib.h\"\nint main(int argc, char** argv) { registerValidation(argc, "
         "argv);\n" +
         statements + "\ninf.readEof(); }\n";
}

/// The statements start on line 3. They have their fault if `BUG` is 1.
inline std::string solution_in_c(const std::string& statements, bool has_bug = false) {
  return std::string("#include <stdio.h>\nenum { BUG = ") + (has_bug ? "1" : "0") +
         " }; int a[9999], b[9999]; char s[9999]; "
         "int get(void) { int x = 0; scanf(\"%d\", &x); return x; } int main(void) {\n" +
         statements + "\nreturn 0; }\n";
}

/// Writes the problem `p`.
inline void write_problem(const Workspace& workspace, const std::string& validating,
                          const std::string& solving) {
  workspace.write("p/testlib.h", small_testlib);
  workspace.write("p/validator.cpp", validator_of(validating));
  workspace.write("p/correct.c", solution_in_c(solving));
}

}  // namespace puri::testing
