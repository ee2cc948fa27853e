#include <iostream>
#include <string>
#include <vector>

int main() {
  // [read] Index 0 is 12 o'clock; index 2 touches index 6 of the next gear.
  // ko: 0번이 12시이고, 2번 톱니가 오른쪽 톱니바퀴의 6번과 맞닿는다.
  const int count = 4;
  std::vector<std::string> gears(count);
  for (std::string& gear : gears) std::cin >> gear;

  int moves = 0;
  std::cin >> moves;
  while (moves-- > 0) {
    int chosen = 0;
    int direction = 0;
    std::cin >> chosen >> direction;
    --chosen;

    // [spread] Decide every direction before any gear turns.
    // ko: 돌리기 전에 모든 톱니바퀴의 방향부터 정한다.
    std::vector<int> turns(count, 0);
    turns[chosen] = direction;
    for (int i = chosen; i > 0; --i) {
      if (gears[i - 1][2] == gears[i][6]) break;
      turns[i - 1] = -turns[i];
    }
    for (int i = chosen; i + 1 < count; ++i) {
      if (gears[i][2] == gears[i + 1][6]) break;
      turns[i + 1] = -turns[i];
    }

    // [turn] A turn shifts the teeth by one place.
    // ko: 회전은 톱니를 한 칸씩 미는 것이다.
    for (int i = 0; i < count; ++i) {
      std::string& gear = gears[i];
      if (turns[i] == 1) gear = gear[7] + gear.substr(0, 7);
      if (turns[i] == -1) gear = gear.substr(1) + gear[0];
    }
  }

  // [score] South at 12 o'clock scores 1, 2, 4 and 8.
  // ko: 12시가 S극이면 차례로 1, 2, 4, 8점이다.
  int answer = 0;
  for (int i = 0; i < count; ++i) {
    if (gears[i][0] == '1') answer += 1 << i;
  }
  std::cout << answer << '\n';
}
