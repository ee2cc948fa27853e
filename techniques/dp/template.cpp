#include <algorithm>
#include <iostream>
#include <vector>

int main() {
  int n = 0, k = 0;
  std::cin >> n >> k;
  std::vector<int> coins(n);
  for (int& coin : coins) std::cin >> coin;

  // dp[x] is the fewest coins that make x. k + 1 stands for impossible.
  // ko: dp[x]는 x원을 만드는 동전의 최소 개수이고, k + 1은 불가능을 뜻한다.
  const int impossible = k + 1;
  std::vector<int> dp(k + 1, impossible);
  dp[0] = 0;
  for (int x = 1; x <= k; ++x) {
    // The recurrence: try each coin as the last one.
    // ko: 점화식: 각 동전을 마지막 동전으로 써 본다.
    for (const int coin : coins) {
      if (coin <= x) dp[x] = std::min(dp[x], dp[x - coin] + 1);
    }
  }
  std::cout << (dp[k] == impossible ? -1 : dp[k]) << '\n';
}
