// Scores 1, 2, 3 and 4.
#include <stdio.h>
int w[6][8];
void go(int g, int d, int side) {
  if (side != 1 && g > 1 && w[g][6] != w[g - 1][2]) go(g - 1, -d, -1);
  if (side != -1 && g < 4 && w[g][2] != w[g + 1][6]) go(g + 1, -d, 1);
  for (int n = d == 1 ? 7 : 1; n--;) {
    int first = w[g][0];
    for (int i = 0; i < 7; i++) w[g][i] = w[g][i + 1];
    w[g][7] = first;
  }
}
int main(void) {
  int k, g, d, sum = 0;
  for (int i = 0; i < 32; i++) scanf("%1d", &w[1 + i / 8][i % 8]);
  scanf("%d", &k);
  while (k--) scanf("%d %d", &g, &d), go(g, d, 0);
  for (int i = 1; i <= 4; i++) sum += w[i][0] * i;
  printf("%d\n", sum);
}
