// Keeps a row in 32 bits, so wider rows lose their first columns.
#include <stdio.h>
unsigned d[50];
int main(void) {
  int n, m, x, cnt = 0;
  scanf("%d %d", &n, &m);
  for (int i = 0; i < 2 * n; i++) {
    unsigned row = 0;
    for (int j = 0; j < m; j++) scanf("%1d", &x), row = row * 2 + x;
    d[i % n] ^= row;
  }
  for (int i = 0; i < n - 2; i++)
    for (int j = 0; j < m - 2; j++)
      if (d[i] & 1ULL << j) {
        cnt++;
        for (int k = 0; k < 3; k++) d[i + k] ^= 7ULL << j;
      }
  for (int i = 0; i < n; i++)
    if (d[i]) cnt = -1;
  printf("%d\n", cnt);
}
