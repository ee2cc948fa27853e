// Each gear is a byte with 12 o'clock in bit 0, and passes the turn on before it turns itself.
#include <stdio.h>

static int count;
static int gears[1001];

static int meshed(int left) { return (gears[left] >> 2 & 1) != (gears[left + 1] >> 6 & 1); }

static void turn(int gear, int direction, int side) {
  if (side <= 0 && gear > 1 && meshed(gear - 1)) turn(gear - 1, -direction, -1);
  if (side >= 0 && gear < count && meshed(gear)) turn(gear + 1, -direction, 1);
  int shift = direction == 1 ? 1 : 7;
  gears[gear] = (gears[gear] << shift | gears[gear] >> (8 - shift)) & 255;
}

int main(void) {
  int moves, gear, direction;
  int south = 0;
  char line[9];
  scanf("%d", &count);
  for (int i = 1; i <= count; i++) {
    scanf("%s", line);
    for (int j = 0; j < 8; j++) gears[i] |= (line[j] - '0') << j;
  }
  scanf("%d", &moves);
  for (int move = 0; move < moves; move++) {
    scanf("%d %d", &gear, &direction);
    turn(gear, direction, 0);
  }
  for (int i = 1; i <= count; i++) south += gears[i] & 1;
  printf("%d\n", south);
}
