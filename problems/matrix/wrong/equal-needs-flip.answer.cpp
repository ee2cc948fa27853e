// The answer starts at -1 and is set only when a flip makes the matrices equal.
#include <cstdio>
#include <cstring>
char a[50][51], b[50][51];
int main() {
  int n, m, cnt = 0, answer = -1;
  scanf("%d %d", &n, &m);
  for (int i = 0; i < 2 * n; i++) scanf("%s", i < n ? a[i] : b[i - n]);
  for (int i = 1; i < n - 1; i++)
    for (int j = 1; j < m - 1; j++) {
      if (a[i - 1][j - 1] == b[i - 1][j - 1]) continue;
      for (int x = -1; x <= 1; x++)
        for (int y = -1; y <= 1; y++) a[i + x][j + y] ^= 1;
      cnt++;
      if (!memcmp(a, b, sizeof a)) answer = cnt;
    }
  printf("%d\n", answer);
}
