// A format is judged by the inputs that it takes, so that its wording is free to change.

#include "inputs/statement/statement.hpp"

#include <gmock/gmock.h>

#include "inputs/format/input_format.hpp"

namespace puri::testing {
namespace {

using ::testing::ElementsAre;

struct Stated {
  const char* name;
  const char* statement;
  /// Empty for a program that reads stdin.
  const char* parameters;
  Words samples;
  Words allowed;
  Words ruled_out;
};

const std::vector<Stated> stated{
    {"lengths_and_ranges",
     "제한사항\nweights의 길이는 2 이상 4 이하입니다.\n"
     "weights의 원소는 1,000 이하의 자연수입니다.\nk는 0 이상 weights의 길이 이하입니다.",
     "weights k",
     {"[[5,7,5],2]"},
     {"[[1,1000],0]", "[[1,2,3,4],4]"},
     {"[[1],1]", "[[1,2,3,4,5],1]", "[[0,1],1]", "[[1,1001],1]", "[[1,2],3]"}},
    {"chains",
     "제한사항\n1 ≤ n < 10^3\n1 ≤ cards의 길이 ≤ n\n-5 ≤ cards의 원소 ≤ 5\n"
     "cards에는 중복된 원소가 없습니다.\ncards는 오름차순으로 정렬되어 있습니다.",
     "n cards",
     {"[7,[-1,2,4]]"},
     {"[999,[-5,5]]", "[1,[0]]"},
     {"[1000,[1]]", "[1,[1,2]]", "[3,[2,2]]", "[3,[2,1]]", "[3,[6]]"}},
    {"alphabet",
     "제한사항\nword의 길이는 1 이상 5 이하입니다.\nword는 알파벳 소문자와 숫자로만 이루어져 "
     "있습니다.",
     "word",
     {R"(["ab1"])"},
     {R"(["z09zz"])"},
     {R"(["A"])", R"([""])", R"(["abcdef"])"}},
    {"english",
     "Constraints:\n1 <= nums.length <= 3\n-10^4 <= nums[i] <= 10^4\n"
     "All the elements of nums are distinct.",
     "nums",
     {"[[4,1]]"},
     {"[[-10000,10000,0]]"},
     {"[[1,1]]", "[[10001]]", "[[1,2,3,4]]"}},
    {"korean_lines",
     "입력\n첫째 줄에 상자의 수 N(1 ≤ N ≤ 4)이 주어진다. 둘째 줄에 N개의 무게가 주어진다. "
     "무게는 100보다 작거나 같은 자연수이다.\n출력\n합을 출력한다.",
     "",
     {"3\n5 9 2\n", "2\n7 8\n"},
     {"4\n1 100 1 1\n", "1\n1\n"},
     {"5\n1 1 1 1 1\n", "1\n101\n", "1\n0\n"}},
    {"korean_rows",
     "입력\n첫 번째 줄에 마을의 수 $N$($2 \\le N \\le 4$)과 길의 수 M(1 ≤ M ≤ N(N-1)/2)이 "
     "주어진다.\n"
     "두 번째 줄부터 M개의 줄에 길이 C_i가 주어진다. (1 ≤ C_i ≤ 50)",
     "",
     {"3 2\n7\n9\n", "4 3\n5\n1\n8\n"},
     {"3 3\n50\n1\n1\n"},
     {"2 2\n1\n1\n", "2 1\n51\n", "5 1\n1\n"}},
    {"english_lines",
     "Input\nThe first line contains two integers n and k (1 ≤ k ≤ n ≤ 5).\n"
     "The second line contains n integers a_1, a_2, ..., a_n (0 ≤ a_i ≤ 9).\nOutput\nPrint it.",
     "",
     {"3 2\n5 9 2\n", "2 1\n7 8\n"},
     {"5 5\n0 9 0 0 0\n"},
     {"1 2\n1\n", "1 1\n10\n", "6 1\n1 1 1 1 1 1\n"}}};

bool takes(const InputFormat& format, const std::string& input) try {
  return !format.exact(input).empty();
} catch (const BadInput&) {
  return false;
}

class EveryStatement : public ::testing::TestWithParam<std::size_t> {};

TEST_P(EveryStatement, ItsFormatTakesWhatItAllowsAndNothingElse) {
  const Stated& one = stated[GetParam()];
  const auto parameters =
      *one.parameters == '\0' ? std::nullopt : std::optional(words_of(one.parameters));
  const std::string text = format_from_statement(one.statement, one.samples, parameters).value();
  EXPECT_TRUE(open_points_in(text).empty()) << text;
  const InputFormat format(text, parameters);
  for (const std::string& input : one.allowed) EXPECT_TRUE(takes(format, input)) << text << input;
  for (const std::string& input : one.ruled_out)
    EXPECT_FALSE(takes(format, input)) << text << input;
}

INSTANTIATE_TEST_SUITE_P(, EveryStatement, ::testing::Range<std::size_t>(0, stated.size()),
                         [](const auto& test) { return stated[test.param].name; });

OpenPoints points_of(const std::string& rules) {
  return open_points_in(
      format_from_statement("제한사항\n1 ≤ n ≤ 9\n" + rules, {"[3,4]"}, Words{"n", "m"}).value());
}

TEST(StatementRules, ASentenceThatIsNotUnderstoodIsKept) {
  const std::string sentence = "답이 하나뿐인 경우만 주어집니다.";
  EXPECT_THAT(points_of("1 ≤ m ≤ 9\n" + sentence).unread, ElementsAre(sentence));
}

TEST(StatementRules, SoIsOneThatASampleBreaks) {
  EXPECT_THAT(points_of("5 ≤ m ≤ 9").unread, ElementsAre("5 ≤ m ≤ 9"));
}

TEST(StatementRules, ABoundThatIsNotGivenIsAGuess) {
  EXPECT_THAT(points_of("").guessed, ElementsAre("m"));
}

TEST(StatementRules, ConfirmingLeavesTheFormatAlone) {
  EXPECT_EQ(confirmed(marked_as_read("n 1..9 # count", {{"Hard."}, {"n"}})), "n 1..9 # count\n");
}

TEST(StatementRules, NoRulesGiveNoFormat) {
  EXPECT_EQ(format_from_statement("두 수를 더하세요.", {"[3,4]"}, Words{"n", "m"}), std::nullopt);
}

}  // namespace
}  // namespace puri::testing
