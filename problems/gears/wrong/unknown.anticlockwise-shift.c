// The anticlockwise shift copies the first tooth after overwriting it.
#include <stdio.h>
char w[4][9];
void go(int g, int d, int side) {
  if (side != 1 && g > 0 && w[g][6] != w[g - 1][2]) go(g - 1, -d, -1);
  if (side != -1 && g < 3 && w[g][2] != w[g + 1][6]) go(g + 1, -d, 1);
  if (d == 1) {
    char last = w[g][7];
    for (int i = 7; i > 0; i--) w[g][i] = w[g][i - 1];
    w[g][0] = last;
  } else {
    for (int i = 0; i < 7; i++) w[g][i] = w[g][i + 1];
    w[g][7] = w[g][0];
  }
}
int main(void) {
  int k, g, d, sum = 0;
  scanf("%s %s %s %s %d", w[0], w[1], w[2], w[3], &k);
  while (k--) scanf("%d %d", &g, &d), go(g - 1, d, 0);
  for (int i = 0; i < 4; i++) sum += (w[i][0] - '0') << i;
  printf("%d\n", sum);
}
