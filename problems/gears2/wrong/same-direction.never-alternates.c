// Every follower turns against the chosen gear, so followers turn the same way as each other.
#include <stdio.h>
char s[1001][9];
int top[1001];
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
    while (r < t && at(r, 2) != at(r + 1, 6)) r++;
    for (int i = l; i <= r; i++) top[i] -= i == g ? d : -d;
  }
  for (int i = 1; i <= t; i++) count += at(i, 0) == '1';
  printf("%d\n", count);
}
