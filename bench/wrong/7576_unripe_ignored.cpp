// STATE: none
#include <bits/stdc++.h>
using namespace std;
int main() {
    int m, n, last = 0;
    cin >> m >> n;
    vector<vector<int>> box(n, vector<int>(m)), day(n, vector<int>(m, -1));
    queue<pair<int, int>> q;
    for (int i = 0; i < n; i++)
        for (int j = 0; j < m; j++) {
            scanf("%d", &box[i][j]);
            if (box[i][j] == 1) day[i][j] = 0, q.push({i, j});
        }
    for (; !q.empty(); q.pop()) {
        auto [r, c] = q.front();
        last = day[r][c];
        for (auto [y, x] : {pair{r - 1, c}, {r + 1, c}, {r, c - 1}, {r, c + 1}}) {
            if (y < 0 || x < 0 || y >= n || x >= m || box[y][x] || day[y][x] >= 0) continue;
            day[y][x] = last + 1;
            q.push({y, x});
        }
    }
    for (int i = 0; i < n; i++)
        for (int j = 1; j < m; j++)  // FAULT
            if (box[i][j] == 0 && day[i][j] < 0) last = -1;
    cout << last;
}
