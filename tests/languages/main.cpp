#include <cassert>
#include <cstdio>

int main() {
  int n, k, count = 0, total = 0;
  scanf("%d %d", &n, &k);
  assert(k != 0);  // crashes
  for (int i = 0; i < n; i++) {
    int a = 0;
    scanf("%d", &a);
    if (a >= k) {
      count++;
      total += a;
    }
  }
  printf("%d %d\n", count, total);
  return 0;
}
