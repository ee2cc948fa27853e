// STATE: y x dir a
#include <cstdio>
int n, m, a[55][55], ans;
int dy[4] = {-1, 0, 1, 0}, dx[4] = {0, 1, 0, -1};
void go(int y, int x, int dir) {
    if (a[y][x] == 0) {
        a[y][x] = 2;
        ans++;
    }
    for (int i = 1; i <= 4; i++) {
        int nd = (dir + 4 - i) % 4;
        if (a[y + dy[nd]][x + dx[nd]] == 0) {
            go(y + dy[nd], x + dx[nd], nd);
            return;
        }
    }
    int by = y - dy[dir], bx = x - dx[dir];
    if (a[by][bx] != 0) return;  // FAULT
    go(by, bx, dir);
}
int main() {
    int r, c, d;
    scanf("%d %d %d %d %d", &n, &m, &r, &c, &d);
    for (int i = 0; i < n; i++)
        for (int j = 0; j < m; j++) scanf("%d", &a[i][j]);
    go(r, c, d);
    printf("%d\n", ans);
}
