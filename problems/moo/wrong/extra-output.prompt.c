// Right, but asks for its input.
#include <stdio.h>
int main(void) {
  int n, size = 3, middle = 3;
  printf("Enter N: ");
  scanf("%d", &n);
  while (size < n) size = 2 * size + ++middle;
  for (;; middle--) {
    size = (size - middle) / 2;
    if (n > size + middle) n -= size + middle;
    else if (n > size) break;
  }
  puts(n == size + 1 ? "m" : "o");
}
