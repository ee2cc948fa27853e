#include <iostream>
#include <vector>

std::vector<int> neighbours[1001];
bool visited[1001];

void visit(int vertex) {
  // Mark it first, so that no cycle leads back into it.
  // ko: 먼저 방문 표시를 해야 돌고 돌아 다시 들어오지 않는다.
  visited[vertex] = true;
  for (const int other : neighbours[vertex]) {
    if (!visited[other]) visit(other);
  }
}

int main() {
  int n = 0, m = 0;
  std::cin >> n >> m;
  for (int i = 0; i < m; ++i) {
    int a = 0, b = 0;
    std::cin >> a >> b;
    neighbours[a].push_back(b);
    neighbours[b].push_back(a);
  }

  int networks = 0;
  for (int vertex = 1; vertex <= n; ++vertex) {
    // A vertex with no mark belongs to a new network.
    // ko: 아직 방문하지 않은 정점은 새 네트워크에 속한다.
    if (!visited[vertex]) {
      ++networks;
      visit(vertex);
    }
  }
  std::cout << networks << '\n';
}
