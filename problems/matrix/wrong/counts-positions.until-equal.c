// Missing braces count every window visited until the matrices are equal.
#include <stdio.h>
#include <string.h>
char a[51][51], b[51][51];
void flip(int r, int c) {
  for (int k = 0; k < 9; k++) a[r + k / 3][c + k % 3] ^= 1;
}
int main(void) {
  int n, m, cnt = 0;
  scanf("%d %d", &n, &m);
  for (int i = 0; i < n; i++) scanf("%s", a[i]);
  for (int i = 0; i < n; i++) scanf("%s", b[i]);
  for (int i = 0; i < n - 2; i++)
    for (int j = 0; j < m - 2 && memcmp(a, b, sizeof a); j++) {
      if (a[i][j] != b[i][j]) flip(i, j);
      cnt++;
    }
  printf("%d\n", memcmp(a, b, sizeof a) ? -1 : cnt);
}
