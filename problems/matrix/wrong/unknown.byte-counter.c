// Counts the flips in a byte, which wraps at 256.
#include <stdio.h>
#include <string.h>
unsigned char a[50][51], b[50][51], cnt;
int main(void) {
  int n, m;
  scanf("%d %d", &n, &m);
  for (int i = 0; i < 2 * n; i++) scanf("%s", i < n ? a[i] : b[i - n]);
  for (int i = 0; i < n - 2; i++)
    for (int j = 0; j < m - 2; j++)
      if (a[i][j] != b[i][j]) {
        cnt++;
        for (int k = 0; k < 9; k++) a[i + k / 3][j + k % 3] ^= 1;
      }
  printf("%d\n", memcmp(a, b, sizeof a) ? -1 : cnt);
}
