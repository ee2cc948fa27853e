// The left loop is a copy of the right one, with teeth 2 and 6 not exchanged.
#include <stdio.h>
char s[1001][9];
int top[1001];
char at(int g, int t) { return s[g][(top[g] + t) & 7]; }
int main(void) {
  int t, k, g, d, count = 0;
  scanf("%d", &t);
  for (int i = 0; i < t; i++) scanf("%s", s[i]);
  scanf("%d", &k);
  while (k--) {
    scanf("%d %d", &g, &d);
    int l = --g, r = g;
    while (r < t - 1 && at(r, 2) != at(r + 1, 6)) r++;
    while (l > 0 && at(l, 2) != at(l - 1, 6)) l--;
    for (int i = l; i <= r; i++) top[i] += (i + g) % 2 ? d : -d;
  }
  for (int i = 0; i < t; i++) count += at(i, 0) - '0';
  printf("%d\n", count);
}
