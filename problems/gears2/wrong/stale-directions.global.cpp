// The global array of directions is not cleared between moves.
#include <algorithm>
#include <iostream>
#include <string>
using namespace std;
string w[1002];
int dir[1002];
int main() {
  int t, k;
  cin >> t;
  for (int i = 1; i <= t; i++) cin >> w[i];
  cin >> k;
  while (k--) {
    int n;
    cin >> n;
    cin >> dir[n];
    for (int i = n; i < t && w[i][2] != w[i + 1][6]; i++) dir[i + 1] = -dir[i];
    for (int i = n; i > 1 && w[i][6] != w[i - 1][2]; i--) dir[i - 1] = -dir[i];
    for (int i = 1; i <= t; i++)
      if (dir[i]) rotate(w[i].begin(), w[i].begin() + (dir[i] == 1 ? 7 : 1), w[i].end());
  }
  int count = 0;
  for (int i = 1; i <= t; i++) count += w[i][0] == '1';
  cout << count << '\n';
}
