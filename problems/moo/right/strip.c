// Strips the longest S(k) and the middle after it off the front, until N falls in a middle.
#include <stdio.h>

int main(void) {
  int n;
  scanf("%d", &n);
  while (n > 3) {
    long long length = 3;
    int middle = 4;
    while (2 * length + middle < n) {
      length = 2 * length + middle;
      middle++;
    }
    n -= length;
    if (n <= middle) break;
    n -= middle;
  }
  puts(n == 1 ? "m" : "o");
}
