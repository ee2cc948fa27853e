// Reads N as a float, which rounds numbers above 2^24.
#include <stdio.h>
int main(void) {
  float input;
  scanf("%f", &input);
  int n = input, size = 3, middle = 3;
  while (size < n) size = 2 * size + ++middle;
  for (;; middle--) {
    size = (size - middle) / 2;
    if (n > size + middle) n -= size + middle;
    else if (n > size) break;
  }
  puts(n == size + 1 ? "m" : "o");
}
