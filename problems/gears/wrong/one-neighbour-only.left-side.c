// The left side has `if` for `while`, so it spreads one step only.
#include <stdio.h>
int w[4];
int bit(int g, int t) { return w[g] >> t & 1; }
int main(void) {
  for (int i = 0; i < 4; i++)
    for (int j = 0, x; j < 8; j++) scanf("%1d", &x), w[i] |= x << j;
  int k, g, d;
  scanf("%d", &k);
  while (k--) {
    int dir[4] = {0};
    scanf("%d %d", &g, &d);
    dir[--g] = d;
    int l = g, r = g;
    if (l > 0 && bit(l, 6) != bit(l - 1, 2)) dir[l - 1] = -dir[l], l--;
    while (r < 3 && bit(r, 2) != bit(r + 1, 6)) dir[r + 1] = -dir[r], r++;
    for (int i = 0; i < 4; i++) {
      if (dir[i] == 1) w[i] = (w[i] << 1 | w[i] >> 7) & 255;
      if (dir[i] == -1) w[i] = (w[i] >> 1 | w[i] << 7) & 255;
    }
  }
  printf("%d\n", bit(0, 0) + 2 * bit(1, 0) + 4 * bit(2, 0) + 8 * bit(3, 0));
}
