// The offset goes below zero, and so does its remainder.
#include <stdio.h>
int w[4][8], top[4];
int at(int g, int t) { return w[g][(top[g] + t) % 8]; }
int main(void) {
  for (int i = 0; i < 4; i++)
    for (int j = 0; j < 8; j++) scanf("%1d", &w[i][j]);
  int k, g, d;
  scanf("%d", &k);
  while (k--) {
    int dir[4] = {0};
    scanf("%d %d", &g, &d);
    dir[--g] = d;
    for (int i = g; i < 3 && at(i, 2) != at(i + 1, 6); i++) dir[i + 1] = -dir[i];
    for (int i = g; i > 0 && at(i, 6) != at(i - 1, 2); i--) dir[i - 1] = -dir[i];
    for (int i = 0; i < 4; i++) top[i] -= dir[i];
  }
  printf("%d\n", at(0, 0) + 2 * at(1, 0) + 4 * at(2, 0) + 8 * at(3, 0));
}
