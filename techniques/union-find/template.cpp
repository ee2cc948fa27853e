#include <algorithm>
#include <iostream>
#include <tuple>
#include <utility>
#include <vector>

int parent[100001];

int find(int x) {
  // Point straight at the root, so that the next find is short.
  // ko: 경로 압축: 루트를 바로 가리키게 해서 다음 find를 줄인다.
  if (parent[x] != x) parent[x] = find(parent[x]);
  return parent[x];
}

int main() {
  std::ios::sync_with_stdio(false);
  std::cin.tie(nullptr);
  int n = 0, m = 0;
  std::cin >> n >> m;
  std::vector<std::tuple<int, int, int>> roads(m);
  for (auto& [cost, a, b] : roads) std::cin >> a >> b >> cost;
  std::sort(roads.begin(), roads.end());

  for (int x = 1; x <= n; ++x) parent[x] = x;
  std::vector<int> size(n + 1, 1);
  long long total = 0;
  for (const auto& [cost, a, b] : roads) {
    int large = find(a);
    int small = find(b);
    if (large == small) continue;
    // The smaller group goes under the larger.
    // ko: 작은 그룹을 큰 그룹 밑에 붙인다.
    if (size[large] < size[small]) std::swap(large, small);
    parent[small] = large;
    size[large] += size[small];
    total += cost;
  }
  std::cout << total << '\n';
}
