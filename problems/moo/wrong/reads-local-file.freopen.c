// Right, but still reads a file on the author's computer.
#include <stdio.h>
int n;
int main(void) {
  freopen("input.txt", "r", stdin);
  scanf("%d", &n);
  for (int k = 27; k > 0; k--) {
    int side = (4 << k) - k - 4;
    if (n <= side) continue;
    n -= side;
    if (n <= k + 3) break;
    n -= k + 3;
  }
  puts(n == 1 ? "m" : "o");
}
