// Every form of input that puri takes, and every refusal, through the real binary.

#include <fcntl.h>
#include <unistd.h>

#include "base/strings.hpp"
#include "support/checks.hpp"

namespace puri::testing {
namespace {

std::string utf16(const std::string& text, bool big_endian) {
  std::string bytes;
  for (const char32_t code : decode_all("\uFEFF" + text)) {
    bytes += static_cast<char>(big_endian ? code >> 8U : code);
    bytes += static_cast<char>(big_endian ? code : code >> 8U);
  }
  return bytes;
}

std::map<std::string, std::string> forms_of(const std::string& clean) {
  const auto with = [&](const char* from, const char* to) { return replace_all(clean, from, to); };
  const std::string crlf = with("\n", "\r\n");
  return {
      {"CRLF", crlf},
      {"CR", with("\n", "\r")},
      {"no last newline", std::string(trim(clean))},
      {"blank lines", "\n\n" + with("\n", "\n\n")},
      {"indented", "    " + with("\n", "\n    ")},
      {"tabs", "\t" + with(" ", "\t")},
      {"trailing spaces", with("\n", "  \n")},
      {"one line", with("\n", " ")},
      {"BOM", "\uFEFF" + clean},
      {"UTF-16LE", utf16("예제 입력\r\n" + crlf, false)},
      {"UTF-16BE", utf16(crlf, true)},
      {"CP949 heading", "\xBF\xB9\xC1\xA6 \xC0\xD4\xB7\xC2 1\r\n" + crlf},
      {"CP949 digits and spaces", replace_all(with("1", "\xA3\xB1"), "\n", "\xA1\xA1\n")},
      {"no-break spaces", replace_all(with(" ", "\u00A0"), "\n", "\u00A0\n")},
      {"zero-width spaces", with("1", "\u200B1\u200B")},
      {"ideographic spaces", with("\n", "\u3000")},
      {"full-width digits", replace_all(with("1", "１"), "0", "０")},
      {"minus sign", with("-", "−")},
      {"Korean heading", "예제 입력 1 복사\n" + clean},
      {"decomposed heading", "\u110B\u1168\u110C\u1166\n" + clean},
      {"English heading", "\n  Sample Input 2\n\n" + clean},
  };
}

using InputForms = EveryProblem;

using SlowInputForms = InputForms;

TEST_P(SlowInputForms, GiveTheAnswerOfTheCleanFileButAreNotValid) {
  const doc::Sample sample = samples_of(problem).front();
  const std::string explanation = workspace.puri({"explain", problem.id(), "--sample", "1"}).out;
  for (const auto& [name, input] : forms_of(sample.input)) {
    SCOPED_TRACE(name);
    workspace.write("입력 1.txt", input);
    EXPECT_THAT(workspace.puri({"solve", problem.id(), "입력 1.txt"}), Prints(sample.output));
    EXPECT_THAT(workspace.puri({"explain", problem.id(), "입력 1.txt"}), Prints(explanation));
    EXPECT_EQ(workspace.puri({"validate", problem.id(), "-"}, input).status,
              input == sample.input ? 0 : 1);
  }
}

TEST_P(InputForms, AreCleanedAlikeWhenTheyArriveByteByByte) {
  const doc::Sample sample = samples_of(problem).front();
  for (const auto& [name, input] : forms_of(sample.input)) {
    const Source whole = source_of(input);
    std::string clean;
    solve_source(problem.engine,
                 {[&](std::span<char> space) { return whole.read(space.first(1)); }},
                 {.clean_copy = &clean});
    EXPECT_EQ(clean, sample.input) << name;
  }
}

FOR_EVERY_PROBLEM(InputForms);
FOR_EVERY_PROBLEM(SlowInputForms);

const std::string four_gears = "10101111\n01111101\n11001110\n00000010\n";

TEST(Input, TakesOtherSpellings) {
  const Workspace workspace;
  EXPECT_THAT(workspace.puri({"solve", "moo"}, "011"), Prints("m\n"));
  EXPECT_THAT(workspace.puri({"solve", "moo"}, "+11"), Prints("m\n"));
  EXPECT_THAT(workspace.puri({"solve", "moo"}, "1,000,000,000"),
              Prints(workspace.puri({"solve", "moo"}, "1000000000").out));
  EXPECT_THAT(workspace.puri({"solve", "1080"}, "3 3\n1 1 1\n1 1 1\n1\t1 1\n0 0 0\n000\n0 0 0"),
              Prints("1\n"));
  EXPECT_THAT(workspace.puri({"solve", "gears"},
                             "1 0 1 0 1 1 1 1\n" + four_gears.substr(9) + "02\n3 -1\n1 +1"),
              Prints("7\n"));
  EXPECT_THAT(workspace.puri({"solve", "gears"}, four_gears + "0\n"), Prints("5\n"));
}

TEST(Input, NotesASkippedHeading) {
  const Result result = Workspace().puri({"solve", "moo"}, "\nSample Input 2\n11\n");
  EXPECT_EQ(result.err, "<stdin>:2: note: skipped the heading 'Sample Input 2'\n");
}

TEST(Input, ShowsTheLineWithACaret) {
  const Workspace workspace;
  workspace.write("a.txt", "1 3\r\n０ ２ 0\r\n000\r\n");
  EXPECT_EQ(workspace.puri({"solve", "1080", "a.txt"}).err,
            "a.txt:2:3: error: expected 0 or 1 in row 1 of A, found '2'\n"
            "  2 | ０ ２ 0\n"
            "    |    ^\n");
}

struct Refusal {
  std::string problem;
  std::string input;
  std::string place;
  std::string words;
};

TEST(Input, RefusesAllElseWithItsPlace) {
  const std::vector<Refusal> refusals{
      {"moo", "", "1:1", "found the end of the input"},
      {"moo", "0\n", "1:1", "at least 1), found '0'"},
      {"moo", "-5\n", "1:1", "found '-5'"},
      {"moo", "1e9\n", "1:2", "found 'e9'"},
      {"moo", "1.5\n", "1:2", "found '.5'"},
      {"moo", "1,00\n", "1:5", "three digits after a comma"},
      {"moo", "1,0000\n", "1:6", "three digits after a comma"},
      {"moo", "1000,000\n", "1:5", "found ',000'"},
      {"moo", "11 12\n", "1:4", "expected the end of the input, found '12'"},
      {"moo", "11\n예제 출력\n", "2:1", "found '예제'"},
      {"moo", "1\x1B[2J", "1:2", "found '\\x1B[2J'"},
      {"moo", std::string("1\0", 2), "1:2", "found '\\x00'"},
      {"moo", std::string(1'000'001, '7'), "1:1000001", "limit of 1,000,000 digits"},
      {"1080", "2 3\n000\n00\n000\n000\n", "3:3", "3 digits in row 2 of A, found only 2"},
      {"1080", "1 3\n000\n0000\n", "3:4", "row 1 of B to end after 3 digits"},
      {"1080", "2 2\n0 0 1\n0 0\n0 0\n0 0\n", "2:5", "the line to end after 2 digits"},
      {"1080", "1 3\r020\r000\r", "2:2", "found '2'"},
      {"1080", "1 3\n000\n", "3:1", "row 1 of B, found the end of the input"},
      {"1080", "0 3\n", "1:1", "(1 to 1,000,000), found '0'"},
      {"1080", "1,000 3\n", "1:1", "found '1,000'"},
      {"1080", "1000001 1\n", "1:1", "limit of 1,000,000"},
      {"1080", "1000000 4001\n", "1:9", "limit of 4,000,000,000 cells"},
      {"1080", std::string(50, '9'), "1:1", "limit of 1,000,000"},
      {"gears", "l0101111\n" + four_gears, "1:1", "0 or 1 in gear 1, found 'l'"},
      {"gears", four_gears + "1\n5 1\n", "6:1", "(1 to 4), found '5'"},
      {"gears", four_gears + "1\n1 0\n", "6:3", "(1 or -1), found '0'"},
      {"gears", four_gears + "2\n1 1\n", "7:1", "move 2 of 2 (1 to 4), found the end"},
      {"gears", four_gears + "1\n1 1\n2 1\n", "7:1", "expected the end of the input"},
      {"gears", four_gears + "-1\n", "5:1", "found '-1'"},
      {"gears", four_gears + "10000000001\n", "5:1", "limit of 10,000,000,000"},
      {"gears2", "10000001\n", "1:1", "limit of 10,000,000"},
      {"gears2", "1\n00000000\n1\n2 1\n", "4:1", "(1 to 1), found '2'"},
  };
  const Workspace workspace;
  for (const Refusal& refusal : refusals) {
    const Result result = workspace.puri({"solve", refusal.problem}, refusal.input);
    EXPECT_THAT(result, Fails(2, "<stdin>:" + refusal.place + ": error: expected "));
    EXPECT_THAT(result, Fails(2, refusal.words));
    EXPECT_THAT(workspace.puri({"explain", refusal.problem}, refusal.input), Fails(2, result.err));
    EXPECT_THAT(result.err, Not(HasSubstr("\x1B")));
    EXPECT_THAT(workspace.puri({"solve", refusal.problem, "--locale", "ko"}, refusal.input),
                Fails(2, refusal.place + ": 오류: "));
  }
}

TEST(Validate, HoldsTheOfficialBoundsAndSpelling) {
  const Workspace workspace;
  EXPECT_EQ(workspace.puri({"validate", "moo"}, "1000000000\n").status, 0);
  EXPECT_THAT(workspace.puri({"validate", "moo"}, "1000000001\n"), Fails(1, "1 to 1,000,000,000"));
  EXPECT_THAT(workspace.puri({"validate", "moo"}, "011\n"), Fails(1, "expected '11'"));
  EXPECT_THAT(workspace.puri({"validate", "moo"}, "11\r\n"), Fails(1, "carriage return"));
  EXPECT_THAT(workspace.puri({"validate", "gears"}, four_gears + "0\n"), Fails(1, "1 to 100"));
  EXPECT_THAT(workspace.puri({"validate", "1080"}, "51 1\n"), Fails(1, "1 to 50"));
  EXPECT_THAT(workspace.puri({"validate", "1080"}, "1 2\n0 0\n00\n"), Fails(1, "found a space"));
  EXPECT_THAT(workspace.puri({"validate", "1080", "absent"}), Fails(2, "no such file"));
}

TEST(SlowInput, MemoryFollowsTheDataAndNotTheHeader) {
  const Workspace workspace;
  const long idle_kb = workspace.puri({"solve", "moo"}, "1").peak_kb;
  for (const auto& [problem, header] :
       {std::pair{"1080", "63000 63000\n"}, {"gears2", "10000000\n00000000\n"}}) {
    const Result result = workspace.puri({"solve", problem}, header);
    EXPECT_THAT(result, Fails(2, "the end of the input"));
    EXPECT_LT(result.peak_kb, idle_kb + 4096);
  }
  workspace.write("head", four_gears + "8000000\n");
  const Result moves = workspace.shell("(cat head; yes '1 1' | head -8000000) | puri solve gears");
  EXPECT_EQ(moves.status, 0);
  EXPECT_LT(moves.peak_kb, idle_kb + 4096);
}

TEST(Input, OnATerminalTheAnswerNeedsNoEndOfFile) {
  const int keyboard = posix_openpt(O_RDWR | O_NOCTTY | O_CLOEXEC);
  ASSERT_EQ(unlockpt(keyboard), 0);
  const int terminal = open(ptsname(keyboard), O_RDWR | O_NOCTTY | O_CLOEXEC);
  const Workspace workspace;
  const pid_t puri = workspace.start({"timeout", "20", PURI_BINARY, "solve", "gears"}, terminal);
  const std::string input = four_gears + "2\n3 -1\n1 1\n";
  ASSERT_EQ(write(keyboard, input.data(), input.size()), input.size());
  EXPECT_THAT(workspace.finish(puri), Prints("7\n"));
  close(terminal);
  close(keyboard);
}

}  // namespace
}  // namespace puri::testing
