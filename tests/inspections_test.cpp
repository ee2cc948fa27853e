// What a checked run, a small stack and a profile name, and the near misses that they must not.

#include "diagnose/detectors.hpp"
#include "program/sandbox_runner.hpp"
#include "support/adding.hpp"
#include "support/in_memory.hpp"
#include "support/languages.hpp"

namespace puri::testing {
namespace {

// The problem `p` is to add up the numbers after the first, which is their count.
class Inspections : public ::testing::Test {
 protected:
  Inspections() {
    workspace.share_builds();
    workspace.write(".config/puri/settings.toml",
                    "diagnosis_seconds = 150\n"
                    "[languages.cpp]\nprecompile = []\n"
                    "[languages.python]\ntime_factor = 1\nextra_seconds = 0\n"
                    "[languages.java]\nfork_server = ''\n");
    limit(2000);
    add_case("2\n1\n2\n", "3\n");
  }

  void limit(int time_ms) {
    workspace.write("p/metadata.yaml",
                    "{memoryLimitMb: 48, timeLimitMs: " + std::to_string(time_ms) + "}");
  }

  void add_case(const std::string& input, const std::string& answer) {
    const std::string name = "p/sample_" + std::to_string(++cases);
    workspace.write(name + ".in", input);
    workspace.write(name + ".out", answer);
  }

  void add_case_of(std::size_t count, std::size_t number) {
    add_case(std::to_string(count) + "\n" + repeat(std::to_string(number) + "\n", count),
             std::to_string(count * number) + "\n");
  }

  // The verdict and the findings, as "WA id:line".
  std::string outcome(const std::string& file, const std::string& code, const Words& flags = {}) {
    report = judged(workspace, "p", file, code, flags);
    std::string all = report["verdict"];
    for (const std::string& finding : words_of(findings_of(report))) {
      if (finding != "not-shrunk" && finding != "no-reference") all += " " + finding;
    }
    return all;
  }

  // In this process, which is quicker than a judgement and shows every fault.
  Inspected inspected(const std::string& file, const std::string& code, Inspection inspection,
                      const std::string& input, const std::string& language_name = "") {
    workspace.lend_home();
    const Toolbox toolbox;
    const Language* language = language_name.empty()
                                   ? language_of_file(toolbox.languages(), file)
                                   : language_named(toolbox.languages(), language_name);
    const Program program =
        build(toolbox, prepare_source(file, *language, code), Variant::usual, {});
    EXPECT_EQ(program.error, std::nullopt);
    const RunRequest request{.input = input, .output_bytes = 64 << 20};
    return SandboxRunner(toolbox, program, {20'000, 128}).inspect(inspection, request, {}).value();
  }

  Workspace workspace;
  int cases = 0;
  Json report;
};

using SlowInspections = Inspections;

// Its statements start on line 3, or later by as many lines as `top` has.
std::string summing_in_c(const std::string& statements, const std::string& top = "") {
  return top +
         "#include <stdio.h>\nint main(void) { int n; long long sum = 0; scanf(\"%d\", &n);\n" +
         statements + "\nprintf(\"%lld\\n\", sum); }\n";
}

const std::string read_and_sum = "for (int x; n-- > 0 && scanf(\"%d\", &x) == 1;) sum += x;";

// The line that most samples of an activity have, or 0.
std::size_t usual_line(const Profile& profile, Activity activity) {
  std::map<std::size_t, int> counts{{0, 0}};
  for (const Sample& sample : profile) counts[sample.line] += sample.activity == activity ? 1 : 0;
  return std::ranges::max_element(counts, {}, [](const auto& one) { return one.second; })->first;
}

std::vector<std::size_t> usual_lines(const Profile& profile) {
  return {usual_line(profile, Activity::reading), usual_line(profile, Activity::computing),
          usual_line(profile, Activity::writing)};
}

TEST_F(Inspections, NameANumberThatIsTooLargeForTheIntThatReadsIt) {
  add_case_of(1, 3'000'000'000);
  EXPECT_EQ(outcome("a.c", summing_in_c(read_and_sum)), "WA integer-overflow:3");
  EXPECT_THAT(report["hints"].dump(), HasSubstr("3000000000 does not fit in `int`"));
  EXPECT_EQ(outcome("a.cpp", summing_in_c("int x; while (n--) std::cin >> x, sum += x;",
                                          "#include <iostream>\n")),
            "WA integer-overflow:4");
}

TEST_F(Inspections, TheCheckedBuildReadsAsTheLibraryDoes) {
  const std::string code = R"(#include <stdio.h>
int main(void) { int a, b, c = 7, d; long long e; char s[9], t;
printf("%d ", scanf("%d,%1d%s %c%lld\n", &a, &b, s, &t, &e));
printf("%d ", scanf("%*c%d", &d));
printf("%d ", scanf("%d", &c));
printf("%d ", scanf("%s%d", s + 4, &c));
printf("%d %d %d %s %c %lld %d %d", scanf("%d", &c), a, b, s, t, e, d, c); })";
  const Inspected run =
      inspected("a.c", code, Inspection::checks, "-2147483648,12x y 3000000000\n#5 end");
  EXPECT_EQ(run.output, "5 1 0 1 -1 -2147483648 1 2x y 3000000000 5 7");
  EXPECT_TRUE(run.faults.empty());
}

TEST_F(Inspections, AFaultWithinTheLibraryHasTheUsersLine) {
  add_case_of(3, 1'000'000'000);
  EXPECT_EQ(
      outcome("a.cpp", summing_in_c("int a[9]; for (int i = 0; i < n; i++) scanf(\"%d\", a + i);\n"
                                    "sum = std::accumulate(a, a + n, 0);",
                                    "#include <numeric>\n")),
      "WA integer-overflow:5");
}

TEST_F(Inspections, NameAnIndexThatPythonRefuses) {
  add_case_of(11, 1);
  EXPECT_EQ(outcome("a.py",
                    "a = [0] * 10\nfor i in range(int(input())):\n  a[i] = int(input())\n"
                    "print(sum(a))"),
            "RE out-of-bounds:3");
  EXPECT_EQ(outcome("b.py", "print({2: 3}[int(input())])"), "RE");
}

TEST_F(Inspections, NameTheRecursiveCallInCButNotALargeArrayOrAFullHeap) {
  EXPECT_THAT(
      outcome("a.c",
              summing_in_c("sum = down(n);",
                           "int less(int n) { volatile int a[64]; a[0] = n; return a[0] - 3; }\n"
                           "int down(int n) { volatile int m = less(n);\n"
                           "return n ? down(m) + m : 0; }\n")),
      ::testing::EndsWith("E recursion-depth:3"));
  EXPECT_EQ(outcome("b.c", summing_in_c("volatile char a[1 << 27]; a[n] = 3; sum = a[n];")), "RE");
  // The checked build's frames would not fit, but the real ones do.
  EXPECT_EQ(outcome("c.c", summing_in_c("sum = down(150000 * n); static volatile char m[1 << 26];\n"
                                        "for (n = 0; n < 1 << 26; n += 4096) m[n] = 1;",
                                        "int down(int n) { int a[2] = {n}, b[2] = {1};\n"
                                        "return n ? down(a[0] - b[0]) % 7 + 1 : 0; }\n")),
            "MLE");
}

TEST_F(Inspections, NameRecursionInPythonWithARaisedLimitButNotAFullHeap) {
  const std::string down =
      "import sys\nsys.setrecursionlimit(10**9)\ndef down(n):\n"
      "  return n and down(n - 1) + 1\n";
  EXPECT_EQ(outcome("a.py", down + "print(down(-1))"), "MLE recursion-depth:4");
  EXPECT_EQ(outcome("b.py", down + "print(down(20000), len([1] * 10**8))"), "MLE");
}

TEST_F(Inspections, WarnOfAnAcceptedProgramThatIsRightByLuck) {
  const std::string lucky = summing_in_c(
      read_and_sum + "\nstatic int b[4]; volatile int at = -1, seen = b[at]; (void)seen;");
  EXPECT_EQ(outcome("a.c", lucky), "AC out-of-bounds:4");
  EXPECT_THAT(report["hints"].dump(), HasSubstr("by luck"));
  EXPECT_EQ(outcome("a.c", lucky, {"--reveal", "verdict"}), "AC");
  workspace.write("study/kim/a.c", lucky);
  EXPECT_THAT(workspace.puri({"judge", "p", "study", "--json"}).out,
              AllOf(HasSubstr("\"AC\""), Not(HasSubstr("luck"))));
  // Only the checked build's stack overflows.
  EXPECT_EQ(outcome("b.c", summing_in_c(read_and_sum + " sum += down(300000) > 9;",
                                        "int down(int n) { int a[2] = {n}, b[2] = {1};\n"
                                        "return n ? down(a[0] - b[0]) % 7 + 1 : 0; }\n")),
            "AC");
}

TEST_F(Inspections, TheVerdictComesBeforeTheCheckForLuckAndSurvivesCtrlC) {
  workspace.write(".config/puri/settings.toml",
                  "[languages.c]\nsanitize = ['sh', '-c', 'sleep 600']\n");
  workspace.write("a.c", summing_in_c(read_and_sum));
  const Result result = workspace.shell(
      "set -m; puri judge p a.c >out & until grep -qs Passed out; do sleep 0.02; done\n"
      "kill -INT $!; wait $!");
  EXPECT_EQ(result.status, 0) << result;
  EXPECT_THAT(workspace.read("out"), HasSubstr("1 case run"));
}

TEST_F(SlowInspections, AProfileOfCppTellsReadingComputingAndWriting) {
  const std::string code = R"(#include <iostream>
int main() { unsigned x, sum = 0;
while (std::cin >> x) sum += x;
for (int i = 0; i < 50'000'000; i++) sum = sum * sum % 1000003 + i;
for (int i = 0; i < 200'000; i++) std::cout << sum << std::endl; })";
  EXPECT_THAT(
      usual_lines(
          inspected("a.cpp", code, Inspection::profile, repeat("123456\n", 600'000)).profile),
      ::testing::ElementsAre(3, 4, 5));
}

TEST_F(SlowInspections, AProfileOfPythonAndOfPyPyDoesToo) {
  const std::string code = R"(def main():
  a = [int(input()) for _ in range(200000)]
  for i in range(150): found = i in a
  for x in a: print(x, x, x)
main())";
  for (const char* language : {"python", "pypy"}) {
    const Profile profile =
        inspected("a.py", code, Inspection::profile, repeat("123456\n", 200'000), language).profile;
    EXPECT_EQ(usual_line(profile, Activity::reading), 2) << language;
    EXPECT_EQ(usual_line(profile, Activity::writing), 4) << language;
  }
}

TEST_F(Inspections, NameTheHotLineOfATimeout) {
  limit(400);
  add_case_of(20'000, 1);
  EXPECT_THAT(outcome("a.py",
                      "import sys\nn, *a = map(int, sys.stdin)\nb = [0] * n\ntotal = 0\n"
                      "for x in a:\n  if x not in b * 9:\n    total += x\nprint(total)"),
              AllOf(HasSubstr("TLE"), HasSubstr("hot-line:6"), Not(HasSubstr("slow-input"))));
}

TEST_F(SlowInspections, JavasChecksReportEachLineAndChangeNothing) {
  const std::string code = R"(package mine; import java.util.*;
public class Main { static final int K = 3; static int big = 2_000_000_000, at = 0;
public int hashCode() { return big * 31; }
public static void main(String[] args) { int[] a = {big, big}; Integer m = 1000, n = 1000; long w = big;
List<Object> all = new ArrayList<>(); byte small = K + 1; char letter = 'a'; letter += 1;
switch (small) { case K + 1: all.add(new Main().hashCode()); }
all.add(big + big - big); all.add((big + big) >>> 1); all.add((long) big * big); all.add(m == 1000);
all.add("" + big + big + letter); a[at++] += 0; all.add(at); at *= 2.5; all.add(at); all.add((int) w);
all.add(Integer.valueOf(1) == Integer.valueOf(1)); all.add(m == null); all.add(-big /* ! */ + 'a');
all.add(w + big * 2);
a[at - 1] += big; all.add(a[1]);
all.add(w * w * w);
all.add((int) (w + w));
all.add(m != n);
all.add("ab".substring(1) == "b");
all.add(Arrays.stream(new int[] {big, big}).sum());
Comparator<Integer> order = (x, y) -> x - y; all.add(order.compare(big, -big));
System.out.print(all); } })";
  const Inspected run = inspected("Main.java", code, Inspection::checks, "");
  std::string events;
  for (const Crash& fault : run.faults)
    events += fault.name.substr(0, 1) + std::to_string(fault.line.value()) + " ";
  EXPECT_EQ(events, "w10 w11 w12 w13 b14 b15 w16 w17 ");
  workspace.write("Main.java", code);
  EXPECT_EQ(run.output, workspace.puri({"run", "Main.java", "--input", "-"}).out);
}

TEST_F(SlowInspections, AProfileOfJavaTellsReadingComputingAndWriting) {
  const std::string code =
      R"(public class Main { public static void main(String[] args) { long sum = 0;
for (java.util.Scanner in = new java.util.Scanner(System.in); in.hasNext();) sum += in.nextInt();
for (int i = 0; i < 60_000_000; i++) sum = sum * sum % 1000003 + i;
for (int i = 0; i < 100_000; i++) System.out.println(sum); } })";
  EXPECT_THAT(
      usual_lines(
          inspected("Main.java", code, Inspection::profile, repeat("123456\n", 100'000)).profile),
      ::testing::ElementsAre(2, 3, 4));
}

TEST_F(SlowInspections, NameJavasOverflowButNotItsHash) {
  add_case_of(3, 1'000'000'000);
  const auto summing = [](const std::string& type) {
    return "public class Main { public static void main(String[] args) { " + type +
           " sum = 0;\n"
           "java.util.Scanner in = new java.util.Scanner(System.in); int seed = 1 << 30;\n"
           "for (int n = in.nextInt(); n > 0; n--) { seed = seed * 1103515245 + 12345;\n"
           "sum += in.nextInt(); }\nSystem.out.println(sum); } }";
  };
  EXPECT_EQ(outcome("a.java", summing("int")), "WA integer-overflow:4");
  add_case_of(1, 3'000'000'000);
  EXPECT_EQ(outcome("b.java", summing("long")), "RE integer-overflow:4");
  EXPECT_THAT(report["hints"].dump(), HasSubstr("3000000000 does not fit in `int`"));
}

// It is wrong above 500, and its checked run reports `fault` from `from` on.
Words ids_with_fault(const std::string& name, long from, const std::string& checked_output = "7") {
  FakeRunner runner(
      [](long n, const RunRequest&) { return printing(std::to_string(n > 500 ? 7 : 2 * n)); });
  runner.inspections[Inspection::checks] = [&](long n, const RunRequest&) {
    const Crash fault{name == wrapped_around ? CrashKind::integer_overflow : CrashKind::other, name,
                      "x", 9};
    return Inspected{.faults = std::vector(n >= from ? 1 : 0, fault),
                     .output = checked_output + "\n"};
  };
  return ids_of(judged_in_memory(Doubling(), runner).findings);
}

TEST(Blame, WhatJavaDefinesIsNamedOnlyIfItSetsTheFailureApart) {
  EXPECT_EQ(ids_with_fault("wrapped", 501), Words{"integer-overflow"});
  EXPECT_EQ(ids_with_fault("wrapped", 1), Words());
  EXPECT_EQ(ids_with_fault("wrapped", 501, "8"), Words());
  EXPECT_EQ(ids_with_fault("boxed-comparison", 128), Words{"boxed-comparison"});
}

// A timeout at 5 s, whose program reads on line 1 for `reading_ms` and then does `rest` on line 2.
std::string hot_spots_of(std::size_t words, std::int64_t reading_ms, Activity rest) {
  const std::string text = repeat("1\n", words);
  FakeRunner runner(nullptr);
  runner.inspections[Inspection::profile] = [&](long, const RunRequest& request) {
    Inspected run{.output = "1\n"};
    for (std::int64_t ms = 0; ms < std::min<std::int64_t>(5000, request.most_cpu_ms.value());
         ms += 10)
      run.profile.push_back(ms < reading_ms ? Sample{1, Activity::reading} : Sample{2, rest});
    return run;
  };
  const Doubling problem;
  const Trial timeout{{text, text}, {{{.exceeded = Exceeded::cpu, .cpu_ms = 5000}}}, Verdict::TLE};
  std::string all;
  for (const Finding& spot : find_hot_spots({problem, runner}, language_of("a.py"), timeout))
    all += spot.id.name + ":" + std::to_string(spot.line.value()) + " ";
  return all;
}

TEST(HotSpots, InputAndOutputAreBlamedOnlyForHalfOfTheWholeRun) {
  EXPECT_EQ(hot_spots_of(100'000, 4500, Activity::computing), "slow-input:1 ");
  EXPECT_EQ(hot_spots_of(100'000, 3000, Activity::computing), "slow-input:1 hot-line:2 ");
  EXPECT_EQ(hot_spots_of(100'000, 100, Activity::writing), "slow-output:2 ");
  EXPECT_EQ(hot_spots_of(100'000, 2000, Activity::writing), "slow-input:1 slow-output:2 ");
  EXPECT_EQ(hot_spots_of(100'000, 2000, Activity::computing), "hot-line:2 ");
  // A loop that reads past the end of a small input.
  EXPECT_EQ(hot_spots_of(10, 5000, Activity::computing), "hot-line:1 ");
}

}  // namespace
}  // namespace puri::testing
