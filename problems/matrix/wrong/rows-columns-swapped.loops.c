// The window loops run over M rows and N columns.
#include <stdio.h>
int a[50][50], b[50][50];
int main(void) {
  int n, m, cnt = 0;
  scanf("%d %d", &n, &m);
  for (int i = 0; i < n * m; i++) scanf("%1d", &a[i / m][i % m]);
  for (int i = 0; i < n * m; i++) scanf("%1d", &b[i / m][i % m]);
  for (int i = 0; i < m - 2; i++)
    for (int j = 0; j < n - 2; j++)
      if (a[i][j] != b[i][j]) {
        cnt++;
        for (int k = 0; k < 9; k++) a[i + k / 3][j + k % 3] ^= 1;
      }
  for (int i = 0; i < n; i++)
    for (int j = 0; j < m; j++)
      if (a[i][j] != b[i][j]) cnt = -1;
  printf("%d\n", cnt);
}
