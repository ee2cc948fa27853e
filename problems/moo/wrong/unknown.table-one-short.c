// Starts from S(26), one level too low for the largest N.
#include <stdio.h>
int main(void) {
  int n, len[27] = {3};
  scanf("%d", &n);
  for (int k = 1; k < 27; k++) len[k] = 2 * len[k - 1] + k + 3;
  for (int k = 26; k > 0; k--) {
    if (n <= len[k - 1]) continue;
    n -= len[k - 1];
    if (n <= k + 3) break;
    n -= k + 3;
  }
  puts(n == 1 ? "m" : "o");
}
