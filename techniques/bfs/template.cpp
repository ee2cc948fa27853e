#include <iostream>
#include <queue>
#include <string>
#include <utility>
#include <vector>

// Up, down, left and right.
// ko: 위, 아래, 왼쪽, 오른쪽이다.
const int DR[] = {-1, 1, 0, 0};
const int DC[] = {0, 0, -1, 1};

int main() {
  std::ios::sync_with_stdio(false);
  std::cin.tie(nullptr);
  int n = 0, m = 0;
  std::cin >> n >> m;
  std::vector<std::string> grid(n);
  for (std::string& row : grid) std::cin >> row;

  // -1 means not reached, so dist also says what has been visited.
  // ko: -1은 아직 가지 않은 칸이다. dist가 방문 표시도 겸한다.
  std::vector<std::vector<int>> dist(n, std::vector<int>(m, -1));
  std::queue<std::pair<int, int>> queue;
  dist[0][0] = 0;
  queue.push({0, 0});
  while (!queue.empty()) {
    const auto [r, c] = queue.front();
    queue.pop();
    for (int d = 0; d < 4; ++d) {
      const int nr = r + DR[d];
      const int nc = c + DC[d];
      if (nr < 0 || nr >= n || nc < 0 || nc >= m) continue;
      if (grid[nr][nc] == '#' || dist[nr][nc] != -1) continue;
      // Number a cell as it enters the queue, so that it enters once.
      // ko: 큐에 넣을 때 거리를 적어야 한 번만 들어간다.
      dist[nr][nc] = dist[r][c] + 1;
      queue.push({nr, nc});
    }
  }

  for (const std::vector<int>& row : dist) {
    for (const int moves : row) std::cout << moves << ' ';
    std::cout << '\n';
  }
}
