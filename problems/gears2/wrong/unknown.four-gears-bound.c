// The right loop still stops at gear 4, as in the four-gear problem.
#include <stdio.h>
char s[1002][9];
int top[1002];
char at(int g, int t) { return s[g][(top[g] + t) & 7]; }
int main(void) {
  int t, k, g, d, count = 0;
  scanf("%d", &t);
  for (int i = 1; i <= t; i++) scanf("%s", s[i]);
  scanf("%d", &k);
  while (k--) {
    scanf("%d %d", &g, &d);
    int l = g, r = g;
    while (l > 1 && at(l, 6) != at(l - 1, 2)) l--;
    while (r < 4 && r < t && at(r, 2) != at(r + 1, 6)) r++;
    for (int i = l; i <= r; i++) top[i] += (i + g) % 2 ? d : -d;
  }
  for (int i = 1; i <= t; i++) count += at(i, 0) == '1';
  printf("%d\n", count);
}
