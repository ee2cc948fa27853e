#include <iostream>
#include <string>

// Clockwise: north, east, south and west.
// ko: 시계 방향으로 북, 동, 남, 서다.
const int DR[] = {-1, 0, 1, 0};
const int DC[] = {0, 1, 0, -1};

int n, m;
std::string grid[100];

bool is_open(int r, int c) { return 0 <= r && r < n && 0 <= c && c < m && grid[r][c] != '#'; }

int main() {
  std::cin >> n >> m;
  for (int r = 0; r < n; ++r) std::cin >> grid[r];
  std::string commands;
  std::cin >> commands;

  int r = 0, c = 0, d = 1;
  for (const char command : commands) {
    if (command == 'R') {
      d = (d + 1) % 4;
    } else if (command == 'L') {
      d = (d + 3) % 4;
    } else {
      // Look at the cell ahead first, and move only if it is open.
      // ko: 앞 칸을 먼저 확인하고, 갈 수 있을 때만 움직인다.
      const int nr = r + DR[d];
      const int nc = c + DC[d];
      if (is_open(nr, nc)) {
        r = nr;
        c = nc;
      }
    }
  }
  std::cout << r << ' ' << c << '\n';
}
