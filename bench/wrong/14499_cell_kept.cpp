// STATE: a dice[6]
#include <iostream>
using namespace std;
int a[20][20], dice[7];
int dx[] = {0, 0, 0, -1, 1}, dy[] = {0, 1, -1, 0, 0};
void roll(int p, int q, int r, int s) {
    int t = dice[p];
    dice[p] = dice[q];
    dice[q] = dice[r];
    dice[r] = dice[s];
    dice[s] = t;
}
int main() {
    int n, m, x, y, k;
    cin >> n >> m >> x >> y >> k;
    for (int i = 0; i < n; i++)
        for (int j = 0; j < m; j++) cin >> a[i][j];
    for (int i = 0; i < k; i++) {
        int c;
        cin >> c;
        int nx = x + dx[c], ny = y + dy[c];
        if (nx < 0 || ny < 0 || nx >= n || ny >= m) continue;
        x = nx, y = ny;
        if (c == 1) roll(1, 4, 6, 3);
        else if (c == 2) roll(1, 3, 6, 4);
        else if (c == 3) roll(1, 5, 6, 2);
        else roll(1, 2, 6, 5);
        if (a[x][y] == 0) {  // FAULT
            a[x][y] = dice[6];
        } else {
            dice[6] = a[x][y];  // FAULT
        }
        cout << dice[1] << "\n";
    }
}
