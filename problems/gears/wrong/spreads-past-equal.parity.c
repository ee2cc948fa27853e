// Each gear looks only at its own contact, not at whether the gear before it turns.
#include <stdio.h>
char s[4][9];
int top[4];
char at(int g, int t) { return s[g][(top[g] + t) % 8]; }
int main(void) {
  int k, g, d, sum = 0;
  scanf("%s %s %s %s %d", s[0], s[1], s[2], s[3], &k);
  while (k--) {
    int differ[3];
    scanf("%d %d", &g, &d);
    g--;
    for (int i = 0; i < 3; i++) differ[i] = at(i, 2) != at(i + 1, 6);
    for (int i = 0; i < 4; i++)
      if (i == g || differ[i < g ? i : i - 1]) top[i] = (top[i] + 8 + ((i + g) % 2 ? d : -d)) % 8;
  }
  for (int i = 0; i < 4; i++) sum += (at(i, 0) == '1') << i;
  printf("%d\n", sum);
}
