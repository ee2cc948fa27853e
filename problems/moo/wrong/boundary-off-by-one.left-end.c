// Counts from 0 but keeps `<=`, so the middle's m is looked up in the left part.
#include <stdio.h>
int main(void) {
  int n, size = 3, middle = 3;
  scanf("%d", &n);
  n--;
  while (size <= n) size = 2 * size + ++middle;
  for (; middle > 3; middle--) {
    size = (size - middle) / 2;
    if (n <= size) continue;
    n -= size;
    if (n < middle) break;
    n -= middle;
  }
  puts(n == 0 ? "m" : "o");
}
