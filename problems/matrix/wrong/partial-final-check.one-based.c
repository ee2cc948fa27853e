// Counts from 1, but the final check has `<` and misses the last row and column.
#include <stdio.h>
char a[52][53], b[52][53];
int main(void) {
  int n, m, cnt = 0;
  scanf("%d %d", &n, &m);
  for (int i = 1; i <= n; i++) scanf("%s", a[i] + 1);
  for (int i = 1; i <= n; i++) scanf("%s", b[i] + 1);
  for (int i = 1; i <= n - 2; i++)
    for (int j = 1; j <= m - 2; j++)
      if (a[i][j] != b[i][j]) {
        cnt++;
        for (int k = 0; k < 9; k++) a[i + k / 3][j + k % 3] ^= 1;
      }
  for (int i = 1; i < n; i++)
    for (int j = 1; j < m; j++)
      if (a[i][j] != b[i][j]) cnt = -1;
  printf("%d\n", cnt);
}
