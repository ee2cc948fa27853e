// Counts from 1 and lets a window hang one cell over the edge, into the padding.
#include <stdio.h>
int d[55][55];
int main(void) {
  int n, m, x, cnt = 0;
  scanf("%d %d", &n, &m);
  for (int t = 0; t < 2; t++)
    for (int i = 1; i <= n; i++)
      for (int j = 1; j <= m; j++) scanf("%1d", &x), d[i][j] ^= x;
  for (int i = 1; i <= n - 1; i++)
    for (int j = 1; j <= m - 1; j++)
      if (d[i][j]) {
        cnt++;
        for (int k = 0; k < 9; k++) d[i + k / 3][j + k % 3] ^= 1;
      }
  for (int i = 1; i <= n; i++)
    for (int j = 1; j <= m; j++)
      if (d[i][j]) cnt = -1;
  printf("%d\n", cnt);
}
