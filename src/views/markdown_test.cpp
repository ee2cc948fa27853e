#include <gmock/gmock.h>

#include "base/random.hpp"
#include "views/page/views.hpp"
#include "views/terminal/views.hpp"

namespace puri {
namespace {

using ::testing::HasSubstr;
using ::testing::Not;

std::string in_terminal(const std::string& statement) {
  return replace_all("\n" + markdown_text(statement, {}), "\n  ", "\n").substr(1);
}

TEST(Markdown, AStatementsOwnSignsAreNeverTakenForMarkup) {
  for (const char* text : {"N*M칸과 A*B칸",
                           "2**3과 4**2",
                           "'*'은 지뢰, '*'도 지뢰",
                           "'\\'와 '/'",
                           "_a_와 __init__",
                           "<그림 1>과 <b>",
                           "f[i](x)",
                           "[1]: 설명",
                           "#####\n#...#\n#####",
                           "  *\n ***\n* * *",
                           "+ 1 2\n- 3 4\n* 5 6\n> 7",
                           "제목\n-----",
                           "'$'는 문서, '$'는 하나",
                           "$5 and $10",
                           "*.$..A$*",
                           "a~~b~~c",
                           "(a+b)**2와 (c+d)**2",
                           "x **(1/2)와 y**(1/3)",
                           "\"**\"와 \"**\"",
                           "a$b$c.",
                           "US$5 and US$7",
                           "# : 벽\n* x: 곱\n> : 오른쪽\n- : 길",
                           "5) top\n3. x",
                           "C:\\*.txt a\\_b \\[ 와 \\]",
                           "&lt; 는 <",
                           "a | b = 3\nc | d = 5",
                           "    A\n   / \\\n  B   C"})
    EXPECT_EQ(in_terminal(text), std::string(text) + "\n");
}

TEST(Markdown, FormulasBecomeSignsInTheTerminal) {
  const std::pair<const char*, const char*> formulas[] = {
      {R"(($1 \le N \leq 10^{5}$))", "(1 ≤ N ≤ 10⁵)"},
      {R"($\sum_{i=1}^{N} i^2$을)", "Σ_(i=1)^N i²을"},
      {R"(\(A_{i+1} \ne 2^{n-1}\))", "A_(i+1) ≠ 2^(n-1)"},
      {R"($$\frac{a+b}{2} \times \sqrt{x+1}$$)", "((a+b)/2) × √(x+1)"},
      {R"($\{1, \cdots, \text{끝}\} \unknown{x}$)", R"({1, …, 끝} \unknown{x})"},
      {R"(끝.$\frac{N}{2K} 2^{k}n 2^{kn} \sqrt{2}x a_ib_i$)",
       "끝.(N/(2K)) 2^k n 2^(kn) √2 x a_i b_i"},
      {"`$a_i$`", "`$a_i$`"}};
  for (const auto& [tex, signs] : formulas) EXPECT_EQ(in_terminal(tex), std::string(signs) + "\n");
}

TEST(Markdown, ATableIsOneHoweverItWasSaved) {
  for (const char* table : {"n | result\n3 | [1]", "| n | result |\n|---|---|\n| 3 | [1] |",
                            "n\tresult\n3\t[1]", "        n | result\n\n        3 | [1]\n"})
    EXPECT_THAT(markdown_html(table).markup(),
                HasSubstr("<tr><th>n</th><th>result</th></tr><tr><td>3</td><td>[1]</td></tr>"));
  EXPECT_THAT(markdown_html("s\tresult\na|b\t\n").markup(), HasSubstr("<td>a|b</td><td></td>"));
}

TEST(Markdown, HasHeadingsListsAndLinksButNoHtmlAndNoPictures) {
  const std::string page =
      markdown_html(
          "제한사항\n\t- **꼭** `a<b`\n\n1. x\n\n[여기](https://example.invalid/a_b) "
          "![그림](https://example.invalid/a.png)\n[x](javascript:alert(1)) <img src=x> $<b>$")
          .markup();
  for (const char* part :
       {"<h2>제한사항</h2>", "<li><p><strong>꼭</strong> <code>a&lt;b</code>", "<ol start=\"1\">",
        "href=\"https://example.invalid/a_b\"", "[🖼] 그림</a>", "&lt;img src=x&gt;",
        "<span class=\"formula\">&lt;b&gt;</span>"})
    EXPECT_THAT(page, HasSubstr(part));
  EXPECT_THAT(page, Not(HasSubstr("href=\"java")));
}

TEST(Markdown, NoTextSteersTheTerminalOrOpensATag) {
  const Words pieces{"$", "$$", "\\(",  "\\)",    "\\",       "{",      "}",    "^",
                     "_", "*",  "**",   "`",      "```\n",    "\n",     "> ",   "- ",
                     "|", "\t", " | ",  "a",      "가",       "1. ",    "\x1B", "&#27;",
                     "[", "](", "<img", "\uE000", "&#xE000;", "\\frac", "\xFF", "](http://a)"};
  Random random(1);
  for (int round = 0; round < 2000; ++round) {
    std::string text;
    for (int i = 0; i < 16; ++i) text += pieces[random.below(pieces.size())];
    ASSERT_THAT(markdown_text(text, {}), Not(HasSubstr("\x1B"))) << text;
    ASSERT_THAT(markdown_html(text).markup(), Not(HasSubstr("<img"))) << text;
  }
  EXPECT_THAT(markdown_text(repeat("- ", 5000) + "a $" + repeat("{", 1500) + "$", {}),
              HasSubstr("…"));
}

}  // namespace
}  // namespace puri
