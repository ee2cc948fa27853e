#include "problems/imports/imports.hpp"

#include <gmock/gmock.h>

#include "inputs/format/input_format.hpp"
#include "inputs/format/propose.hpp"

namespace puri::testing {
namespace {

std::string pairs_among(const std::string& names) {
  std::string text;
  for (const auto& [input, answer] : pair_samples(words_of(names)))
    text.append(input).append(">").append(answer).append(" ");
  return text;
}

TEST(Samples, ArePairedAsPeopleNameThem) {
  EXPECT_EQ(pairs_among("output.txt input.txt input.py"), "input.txt>output.txt ");
  EXPECT_EQ(pairs_among("sample_input.txt sample_output.txt"),
            "sample_input.txt>sample_output.txt ");
  EXPECT_EQ(pairs_among("10.in 10.out 2.in 02.ans"), "2.in>02.ans 10.in>10.out ");
  EXPECT_EQ(pairs_among("1.in 1.out 1.ans"), "1.in>1.ans ");
  EXPECT_EQ(pairs_among("test/sample-1.in test/sample-1.out"),
            "test/sample-1.in>test/sample-1.out ");
  EXPECT_EQ(pairs_among("in/1.txt out/1.txt"), "in/1.txt>out/1.txt ");
  EXPECT_EQ(pairs_among("Input1.TXT output1.txt input2.txt"),
            "Input1.TXT>output1.txt input2.txt> ");
  EXPECT_EQ(pairs_among("예제입력1.txt 예제출력1.txt"), "예제입력1.txt>예제출력1.txt ");
  EXPECT_EQ(pairs_among("tests/01 tests/01.a"), "tests/01>tests/01.a ");
  EXPECT_THROW(pairs_among("1.in input1.txt 1.out"), UsageError);
}

TEST(Companion, AProblemIsNamedAfterItsPage) {
  EXPECT_EQ(id_for("https://codeforces.com/problemset/problem/954/G", "x"), "cf-954g");
  EXPECT_EQ(id_for("https://codeforces.com/contest/954/problem/G?locale=en", "x"), "cf-954g");
  EXPECT_EQ(id_for("https://atcoder.jp/contests/abc300/tasks/abc300_a", "x"), "abc300_a");
  EXPECT_NE(id_for("https://www.acmicpc.net/contest/problem/1200/1", "x"), "1");
  EXPECT_NE(id_for("https://codeforces.com/contest/954/problems", "A. One"),
            id_for("https://codeforces.com/contest/954/problems", "B. Two"));
  EXPECT_EQ(id_for("https://example.org/1", "1080"), "p1080");
}

TEST(Companion, NoFieldIsTrusted) {
  const Imported problem = read_companion_json(
      R"({"name": "../../\u001b[2J x", "url": "javascript:x", "timeLimit": 1e99,
          "tests": [{"input": "1\r\n2", "output": "3"}]})");
  EXPECT_TRUE(is_plain_id(problem.id)) << problem.id;
  EXPECT_FALSE(contains(problem.parts.title, "\x1B"));
  EXPECT_EQ(problem.parts.link, "");
  EXPECT_EQ(problem.parts.time_ms, 120'000);
  EXPECT_EQ(problem.parts.samples.at(0).input, "1\n2\n");
  for (const char* text : {"", "[]", "{}", R"({"tests": [1]})", R"({"name": 1, "tests": []})",
                           R"({"tests": [], "interactive": true})"})
    EXPECT_THROW(read_companion_json(text), UsageError) << text;
}

TEST(Hub, TheTableOfExamplesGivesSamples) {
  const Imported problem = read_hub_readme(
      "# [level 1] 짝 세기 - 24 \r\n\r\n"
      "[문제 링크](https://school.programmers.co.kr/learn/courses/30/lessons/24) \r\n\r\n"
      "### 문제 설명\r\n\r\n<p>a &lt; b인 짝을 센다.</p><h5>입출력 예</h5><table>"
      "<tr><th>words</th><th>k</th><th>result</th></tr>"
      "<tr><td>[“a”, &quot;b&quot;]</td><td>1,000</td><td><code>true</code></td></tr></table>",
      std::nullopt);
  EXPECT_EQ(problem.id, "programmers-24");
  EXPECT_EQ(problem.parts.title, "짝 세기");
  EXPECT_THAT(problem.parts.statement, ::testing::HasSubstr("a < b인 짝을 센다."));
  EXPECT_EQ(problem.parts.parameters, (Words{"words", "k"}));
  EXPECT_EQ(problem.parts.samples.at(0).input, "[[\"a\",\"b\"],1000]\n");
  EXPECT_EQ(problem.parts.samples.at(0).output, "true\n");
  EXPECT_EQ(read_hub_readme("# My notes - 24\n", std::nullopt).id, "");
}

TEST(Statement, ItsExamplesAreReadInEveryLayout) {
  for (const char* text :
       {"입출력 예\nA\tk\tresult\n[1, 2]\t3\t7\n",
        "## Examples\n| k | A | return |\n|--|--|--|\n| 3 | `[1,2]` | 7 |\n",
        "<h3>예제</h3><table><tr><th>목록(A)</th><th>횟수(k)</th><th>실행시간</th></tr>"
        "<tr><td>[1,2]</td><td>3</td><td>7</td></tr></table>",
        "입출력 예\n매개변수\t값\nA\t[1,2]\nk\t3\n출력\t7\n",
        "<h4>예제1</h4><ul><li><p>입력: [<br>\n1,<br>\n2<br>\n], 3</p></li>\n"
        "<li><p>출력: 7</p></li>\n<li><p>설명: 더한다.</p></li></ul>",
        "Example 1:\nInput: A = [1,2], k = 3\nOutput: 7\nExplanation: add.\n"}) {
    const auto samples = read_statement(text, Words{"A", "k"}).samples;
    ASSERT_EQ(samples.size(), 1) << text;
    EXPECT_EQ(samples[0].input + samples[0].output, "[[1,2],3]\n7\n") << text;
  }
  const auto lines =
      read_statement("입력\n수 N\n예제 입력 1 복사\n2\n4 5\n예제 출력 1\n9\n\n끝\n", {});
  EXPECT_EQ(lines.samples.at(0).input + lines.samples.at(0).output, "2\n4 5\n9\n");
}

TEST(Statement, AFormulaStandsOnce) {
  EXPECT_EQ(read_statement("<p>수 <mjx-container><mjx-assistive-mml><math><mi>N</mi></math>"
                           "</mjx-assistive-mml><span class='no-mathjax mjx-copytext'>$N$</span>"
                           "</mjx-container>이 있다.</p>",
                           std::nullopt)
                .statement,
            "수 $N$이 있다.\n");
}

TEST(Statement, BareNumbersAmongBareWordsAreWords) {
  const auto samples = read_statement("입출력 예\ns\tresult\na1\t1\n12\t0\n", Words{"s"}).samples;
  EXPECT_EQ(samples.at(1).input, "[\"12\"]\n");
}

TEST(Proposal, TakesTheSamplesAndOthersOfTheirShape) {
  for (const auto& [samples, other] : std::vector<std::pair<Words, std::string>>{
           {{"3\n5 1 4\n", "1\n7\n"}, "2\n1 1\n"},
           {{"2 3\n010\n110\n", "1 1\n0\n"}, "1 2\n01\n"},
           {{"2\n3\n1 2 3\n1\n9\n"}, "1\n2\n4 4\n"},
           {{"3\n2 5 6\n1 7\n3 1 2 9\n", "2\n1 4\n2 3 3\n"}, "2\n3 4 4 4\n1 5\n"},
           {{"4\npush 3\npop\npush 5\ntop\n", "2\npop\npush 4\n"}, "2\ntop\npush 4\n"}}) {
    const InputFormat format(propose_format(samples).value());
    for (const std::string& sample : samples) EXPECT_EQ(format.exact(sample), sample);
    EXPECT_EQ(format.exact(other), other);
    EXPECT_THROW((void)format.exact(other + "1\n"), BadInput);
  }
}

}  // namespace
}  // namespace puri::testing
