// Prints the count without looking at the cells that are left.
#include <stdio.h>
int d[50][50];
int main(void) {
  int n, m, x, cnt = 0;
  scanf("%d %d", &n, &m);
  for (int i = 0; i < 2 * n; i++)
    for (int j = 0; j < m; j++) scanf("%1d", &x), d[i % n][j] ^= x;
  for (int i = 0; i < n - 2; i++)
    for (int j = 0; j < m - 2; j++)
      if (d[i][j]) {
        cnt++;
        for (int k = 0; k < 9; k++) d[i + k / 3][j + k % 3] ^= 1;
      }
  printf("%d\n", cnt);
}
