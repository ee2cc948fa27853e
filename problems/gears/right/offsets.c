// The teeth stay where they are; each gear counts its net turns.
#include <stdio.h>

static char teeth[4][9];
static int turns[4];

static char tooth(int gear, int place) { return teeth[gear][(place - turns[gear] + 104) % 8]; }

int main(void) {
  int moves, gear, direction, score = 0;
  for (int i = 0; i < 4; i++) scanf("%s", teeth[i]);
  scanf("%d", &moves);
  for (int move = 0; move < moves; move++) {
    scanf("%d %d", &gear, &direction);
    gear--;
    int left = gear, right = gear;
    while (left > 0 && tooth(left, 6) != tooth(left - 1, 2)) left--;
    while (right < 3 && tooth(right, 2) != tooth(right + 1, 6)) right++;
    for (int i = left; i <= right; i++) turns[i] += (i + gear) % 2 ? -direction : direction;
  }
  for (int i = 0; i < 4; i++) score += (tooth(i, 0) == '1') << i;
  printf("%d\n", score);
}
