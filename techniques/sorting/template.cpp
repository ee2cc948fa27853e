#include <algorithm>
#include <iostream>
#include <string>
#include <vector>

struct Team {
  std::string name;
  int score = 0;
};

// The higher score comes first, and the name settles a tie.
// ko: 점수가 높은 쪽이 앞이고, 같으면 이름순이다.
bool comes_first(const Team& a, const Team& b) {
  if (a.score != b.score) return a.score > b.score;
  return a.name < b.name;
}

int main() {
  std::ios::sync_with_stdio(false);
  std::cin.tie(nullptr);
  int n = 0;
  std::cin >> n;
  std::vector<Team> teams(n);
  for (Team& team : teams) std::cin >> team.name >> team.score;

  std::sort(teams.begin(), teams.end(), comes_first);
  for (const Team& team : teams) std::cout << team.name << '\n';
}
