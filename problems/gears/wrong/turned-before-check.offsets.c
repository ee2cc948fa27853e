// Remembers the chosen gear's teeth, but compares the further gears after turning them.
#include <stdio.h>
char s[5][9];
int top[5];
char at(int g, int t) { return s[g][(top[g] + t) % 8]; }
void turn(int g, int d) { top[g] = (top[g] - d + 8) % 8; }
int main(void) {
  int k, g, d;
  for (int i = 1; i <= 4; i++) scanf("%s", s[i]);
  scanf("%d", &k);
  while (k--) {
    scanf("%d %d", &g, &d);
    for (int i = g + 1, e = -d; i <= 4 && at(i - 1, 2) != at(i, 6); i++, e = -e) turn(i, e);
    for (int i = g - 1, e = -d; i >= 1 && at(i + 1, 6) != at(i, 2); i--, e = -e) turn(i, e);
    turn(g, d);
  }
  int sum = 0;
  for (int i = 1; i <= 4; i++) sum += (at(i, 0) - '0') << (i - 1);
  printf("%d\n", sum);
}
