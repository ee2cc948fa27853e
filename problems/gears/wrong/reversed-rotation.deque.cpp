// Clockwise moves the front tooth to the back, which is anticlockwise.
#include <cstdio>
#include <deque>
std::deque<int> w[5];
void go(int g, int d, int from) {
  if (g > 1 && from != g - 1 && w[g][6] != w[g - 1][2]) go(g - 1, -d, g);
  if (g < 4 && from != g + 1 && w[g][2] != w[g + 1][6]) go(g + 1, -d, g);
  if (d == 1) w[g].push_back(w[g].front()), w[g].pop_front();
  else w[g].push_front(w[g].back()), w[g].pop_back();
}
int main() {
  int x, k, g, d;
  for (int i = 0; i < 32; i++) scanf("%1d", &x), w[i / 8 + 1].push_back(x);
  scanf("%d", &k);
  while (k--) scanf("%d %d", &g, &d), go(g, d, 0);
  printf("%d\n", w[1][0] + w[2][0] * 2 + w[3][0] * 4 + w[4][0] * 8);
}
