// Gives up when both sides are under 3, even when A already equals B.
#include <iostream>
#include <string>
#include <vector>
using namespace std;
int main() {
  int n, m, cnt = 0;
  cin >> n >> m;
  vector<string> a(n), b(n);
  for (auto& s : a) cin >> s;
  for (auto& s : b) cin >> s;
  if (n < 3 && m < 3) return cout << -1, 0;
  for (int i = 0; i + 2 < n; i++)
    for (int j = 0; j + 2 < m; j++)
      if (a[i][j] != b[i][j]) {
        cnt++;
        for (int k = 0; k < 9; k++) a[i + k / 3][j + k % 3] ^= 1;
      }
  cout << (a == b ? cnt : -1);
}
