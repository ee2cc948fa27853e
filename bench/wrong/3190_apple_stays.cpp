// STATE: apple body occupied
#include <bits/stdc++.h>
using namespace std;
bool apple[102][102], occupied[102][102];
char turnAt[10101];
int main() {
    int n, k, l;
    cin >> n >> k;
    while (k--) {
        int r, c;
        cin >> r >> c;
        apple[r][c] = true;
    }
    cin >> l;
    while (l--) {
        int x;
        cin >> x;
        cin >> turnAt[x];
    }
    int dr[] = {0, 1, 0, -1}, dc[] = {1, 0, -1, 0};
    queue<pair<int, int>> body;
    body.push({1, 1});
    occupied[1][1] = true;
    int r = 1, c = 1, d = 0, t = 0;
    while (true) {
        t++;
        r += dr[d];
        c += dc[d];
        if (r < 1 || c < 1 || r > n || c > n || occupied[r][c]) break;
        occupied[r][c] = true;
        body.push({r, c});
        if (!apple[r][c]) {  // FAULT
            occupied[body.front().first][body.front().second] = false;
            body.pop();  // FAULT
        }
        if (turnAt[t] == 'D') d = (d + 1) % 4;
        if (turnAt[t] == 'L') d = (d + 3) % 4;
    }
    cout << t;
}
