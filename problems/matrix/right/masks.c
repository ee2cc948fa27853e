// Each row of A xor B is one 64-bit word.
#include <stdio.h>

static long long rows[50];

static long long read_row(void) {
  char line[51];
  long long row = 0;
  scanf("%s", line);
  for (int c = 0; line[c]; c++) row = row * 2 + (line[c] == '1');
  return row;
}

int main(void) {
  int n, m;
  int flips = 0;
  scanf("%d %d", &n, &m);
  for (int r = 0; r < n; r++) rows[r] = read_row();
  for (int r = 0; r < n; r++) rows[r] ^= read_row();
  for (int r = 0; r + 2 < n; r++) {
    for (int c = 0; c + 2 < m; c++) {
      if ((rows[r] >> c & 1) == 0) continue;
      for (int i = r; i <= r + 2; i++) rows[i] ^= 7LL << c;
      flips++;
    }
  }
  for (int r = 0; r < n; r++) {
    if (rows[r] != 0) flips = -1;
  }
  printf("%d\n", flips);
}
