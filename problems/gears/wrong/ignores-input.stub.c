// Reads the gears but never uses them: the score stays 0.
#include <stdio.h>
int main(void) {
  char w[4][9];
  int score = 0;
  for (int i = 0; i < 4; i++) scanf("%s", w[i]);
  printf("%d\n", score);
}
