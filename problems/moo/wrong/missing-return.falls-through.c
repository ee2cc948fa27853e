// The result for the left part is dropped, and the function goes on to answer 'o'.
#include <stdio.h>
int len[30] = {3};
char find(int n, int k) {
  if (k == 0) return n == 1 ? 'm' : 'o';
  if (n <= len[k - 1]) find(n, k - 1);
  if (n > len[k - 1] + k + 3) return find(n - len[k - 1] - k - 3, k - 1);
  return n == len[k - 1] + 1 ? 'm' : 'o';
}
int main(void) {
  int n, k = 0;
  scanf("%d", &n);
  while (len[k] < n) k++, len[k] = 2 * len[k - 1] + k + 3;
  printf("%c\n", find(n, k));
}
