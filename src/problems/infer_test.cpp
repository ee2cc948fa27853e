#include "problems/infer.hpp"

#include "base/strings.hpp"
#include "support/checks.hpp"

namespace puri {
namespace {

// The candidates, or why there are none. 1012 and 2024 stand for problems of a pack.
std::string inferred(const std::string& path, Form form = Form::program) {
  const Inference inference = infer_problem(
      path,
      [](const std::string& name) -> std::optional<std::string> {
        if (is_one_of(name, "1012 2024 programmers-1012 programmers-60057 programmers-120802"))
          return name;
        const auto engine = find_engine(engines(), name);
        return engine ? std::optional(engine->id()) : std::nullopt;
      },
      [&] { return form; });
  const auto& ids = inference.candidates;
  return join({ids.begin(), ids.end()}, " ").en + inference.other_site +
         (inference.unknown_number.empty() ? "" : "?" + inference.unknown_number);
}

TEST(Infer, ReadsPathsAsLearnersWriteThem) {
  const std::vector<std::pair<std::string, std::string>> paths{
      {"1080.py", "1080"},
      {"boj_1080.py", "1080"},
      {"BOJ1080.java", "1080"},
      {"1080번.py", "1080"},
      {"01080/a.cpp", "1080"},
      {"１０８０.py", "1080"},
      {"Main_실버2_1080_행렬.java", "1080"},
      {"week07_톱니바퀴.java", "14891"},
      {"톱니바퀴 (2).py", "15662"},
      {"톱니바퀴_2.py", "15662"},
      {"15662/톱니바퀴.py", "15662"},
      {"\u1112\u1162\u11BC\u1105\u1167\u11AF.py", "1080"},
      {"14891/src/Main.java", "14891"},
      {"백준/Gold/5904.\u2005Moo\u2005게임/Moo\u2005게임.py", "5904"},
      {"백준/Gold/15662. 톱니바퀴 （2）/톱니바퀴 （2）.py", "15662"},
      {"2024/2024-10-12_230412_5904.py", "5904"},
      {"2024/1012/행렬.py", "1080"},
      {"1012_1080.py", "1080"},
      {"1080/1012.py", "1012"},
      {"2024/boj_1012/Main.java", "1012"},
      {"1080_5904.py", "1080 5904"},
      {"1080/1081.py", "?1081"},
      {"백준/Bronze/2740. 행렬 곱셈/행렬 곱셈.py", "?2740"},
      {"백준/Bronze/9546. 1080번 버스/1080번 버스.py", "?9546"},
      {"백준/Gold/5904. SWEA 1080/SWEA 1080.py", "5904"},
      {"프로그래머스/1/5904. 가/가.py", "프로그래머스"},
      {"kim1234/moo.c", "5904"},
      {"sweater-kim/1080.c", "1080"},
      {"\xC7\xE0\xB7\xC4.py", "1080"},
      {"행렬 곱셈.py", ""},
      {"smooth/a.py", ""},
      {"11080.py", "?11080"},
      {"SWEA/D3/1080.py", "swea"},
      {"프로그래머스/1080.py", "프로그래머스"},
      {"pg_1080.py", "pg_"},
      {"leetcode_study/boj/1080.py", "1080"},
      {"jpg_1080.py", "1080"},
      {"", ""},
  };
  for (const auto& [path, expected] : paths) EXPECT_EQ(inferred(path), expected) << path;
}

TEST(Infer, TheFormOfTheSourceTellsProgrammersFromBaekjoon) {
  EXPECT_EQ(inferred("60057.py", Form::function), "programmers-60057");
  EXPECT_EQ(inferred("PGS_60057.py"), "programmers-60057");
  EXPECT_EQ(inferred("230412_120802.py", Form::function), "programmers-120802");
  EXPECT_EQ(inferred("60057.py", Form::program), "?60057");
  EXPECT_EQ(inferred("1012.py", Form::function), "programmers-1012");
  EXPECT_EQ(inferred("1012.py", Form::program), "1012");
  EXPECT_EQ(inferred("boj_1012.py", Form::function), "1012");
  EXPECT_EQ(inferred("1012.py", Form::unknown), "1012 programmers-1012");
}

}  // namespace
}  // namespace puri
