// A neighbour follows when the poles are equal.
#include <stdio.h>
#include <string.h>
char w[4][9], seen[4];
void go(int g, int d) {
  seen[g] = 1;
  if (g > 0 && !seen[g - 1] && w[g][6] == w[g - 1][2]) go(g - 1, -d);
  if (g < 3 && !seen[g + 1] && w[g][2] == w[g + 1][6]) go(g + 1, -d);
  char old[8];
  memcpy(old, w[g], 8);
  for (int i = 0; i < 8; i++) w[g][(i + d + 8) % 8] = old[i];
}
int main(void) {
  int k, g, d, sum = 0;
  scanf("%s %s %s %s %d", w[0], w[1], w[2], w[3], &k);
  while (k--) {
    scanf("%d %d", &g, &d);
    memset(seen, 0, 4);
    go(g - 1, d);
  }
  for (int i = 3; i >= 0; i--) sum = sum * 2 + w[i][0] - '0';
  printf("%d\n", sum);
}
