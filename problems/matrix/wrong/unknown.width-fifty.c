// Rows have no room for the terminator and are compared as strings, which fails when M = 50.
#include <stdio.h>
#include <string.h>
char a[52][50], b[52][50];
int main(void) {
  int n, m, cnt = 0;
  scanf("%d %d", &n, &m);
  for (int i = 0; i < n; i++) scanf("%s", a[i]);
  for (int i = 0; i < n; i++) scanf("%s", b[i]);
  m = strlen(a[0]) % 50;
  for (int i = 0; i < n - 2; i++)
    for (int j = 0; j < m - 2; j++)
      if (a[i][j] != b[i][j]) {
        cnt++;
        for (int k = 0; k < 9; k++) a[i + k / 3][j + k % 3] ^= 1;
      }
  for (int i = 0; i < n; i++)
    if (strcmp(a[i], b[i])) cnt = -1;
  printf("%d\n", cnt);
}
