#include "app/search.hpp"

#include <gmock/gmock.h>

#include "problems/pack/index.hpp"
#include "support/workspace.hpp"

namespace puri::testing {
namespace {

TEST(Search, TakesWordsInAnyOrderAndNumbersAsPeopleWriteThem) {
  const auto found = [](const std::string& search) {
    Words ids;
    for (const ProblemInfo& problem :
         search_problems({{.id = "11260", .title = "이분 탐색", .site = Site::baekjoon},
                          {.id = "1260", .title = "DFS와 BFS", .site = Site::baekjoon},
                          {.id = "swea-1260", .title = "화학물질", .site = Site::swea},
                          {.id = "7", .title = "1260의 비밀"}},
                         {}, search))
      ids.push_back(problem.id);
    return ids;
  };
  for (const char* search : {"1260", "1260번", "#1260", "[1260]", "１２６０"})
    EXPECT_EQ(found(search), (Words{"1260", "7", "11260", "swea-1260"})) << search;
  for (const char* search : {"백준 1260", "백준1260번", "1260 BOJ"})
    EXPECT_EQ(found(search), (Words{"1260", "11260"})) << search;
  for (const char* search : {"DFS BFS", "bfs  dfs", "1260 DFS와 BFS", "1260번: DFS와 BFS"})
    EXPECT_EQ(found(search), Words{"1260"}) << search;
  for (const char* search : {"이분탐색", "탐색 이분", "이분ㅌ"})
    EXPECT_EQ(found(search), Words{"11260"}) << search;
  EXPECT_EQ(found("dfs 탐색"), Words());
}

TEST(Search, ItsIndexFollowsEveryChangeToAPackAndOutlivesDamage) {
  const Workspace workspace;
  workspace.lend_home();
  const Cache cache(1 << 20);
  const auto listed = [&] {
    std::string text;
    for (const ProblemInfo& problem : indexed_problems(cache, workspace.path() / "pack"))
      text += problem.id + problem.title.ko + (problem.can_be_judged ? "✓ " : " ");
    return text;
  };
  const auto change = [&](const std::string& script) {
    // Otherwise the change might fall within the same tick of the file system's clock.
    workspace.shell("find pack -exec touch -d yesterday {} +");
    listed();
    workspace.shell("cd pack/testcase/boj && " + script);
    return listed();
  };
  workspace.write("pack/testcase/boj/1/metadata.yaml", "title: 하나");
  EXPECT_EQ(change("true"), "1하나 ");
  EXPECT_EQ(change("echo 'title: 첫째' > 1/metadata.yaml"), "1첫째 ");
  EXPECT_EQ(change("touch 1/a.in 1/a.out"), "1첫째✓ ");
  EXPECT_EQ(change("mkdir 2 && touch 2/correct.py"), "1첫째✓ 2 ");
  EXPECT_EQ(change("truncate -s -3 $(find ~ -name index)"), "1첫째✓ 2 ");
  EXPECT_EQ(change("rm -r 1"), "2 ");
}

}  // namespace
}  // namespace puri::testing
