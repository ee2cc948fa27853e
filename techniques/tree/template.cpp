#include <iostream>
#include <vector>

std::vector<int> neighbours[1001];

void count(int vertex, int parent, std::vector<int>& size) {
  size[vertex] = 1;
  for (const int child : neighbours[vertex]) {
    // With no cycles, only the parent can have been visited.
    // ko: 사이클이 없으므로 이미 방문한 이웃은 부모뿐이다.
    if (child == parent) continue;
    count(child, vertex, size);
    size[vertex] += size[child];
  }
}

int main() {
  int n = 0;
  std::cin >> n;
  for (int i = 0; i < n - 1; ++i) {
    int a = 0, b = 0;
    std::cin >> a >> b;
    neighbours[a].push_back(b);
    neighbours[b].push_back(a);
  }

  std::vector<int> size(n + 1);
  // The root has no parent, and no vertex is numbered 0.
  // ko: 루트는 부모가 없으므로, 없는 번호인 0을 넘긴다.
  count(1, 0, size);
  for (int vertex = 1; vertex <= n; ++vertex) std::cout << size[vertex] << ' ';
  std::cout << '\n';
}
