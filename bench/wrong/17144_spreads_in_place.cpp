// STATE: a
#include <cstdio>
int R, C, T, a[52][52], up;
int dr[] = {0, 0, 1, -1}, dc[] = {1, -1, 0, 0};
void spread() {
    for (int r = 1; r <= R; r++) {  // FAULT
        for (int c = 1; c <= C; c++) {
            if (a[r][c] < 5) continue;  // FAULT
            int part = a[r][c] / 5;  // FAULT
            for (int d = 0; d < 4; d++) {
                int y = r + dr[d], x = c + dc[d];
                if (y < 1 || x < 1 || y > R || x > C || a[y][x] == -1) continue;
                a[y][x] += part;  // FAULT
                a[r][c] -= part;  // FAULT
            }
        }
    }
}
void blow(int row, int edge, int way) {
    for (int r = row + way; r != edge; r += way) a[r][1] = a[r + way][1];
    for (int c = 1; c < C; c++) a[edge][c] = a[edge][c + 1];
    for (int r = edge; r != row; r -= way) a[r][C] = a[r - way][C];
    for (int c = C; c > 2; c--) a[row][c] = a[row][c - 1];
    a[row][2] = 0;
}
int main() {
    scanf("%d %d %d", &R, &C, &T);
    for (int r = 1; r <= R; r++)
        for (int c = 1; c <= C; c++) {
            scanf("%d", &a[r][c]);
            if (a[r][c] == -1 && !up) up = r;
        }
    while (T--) {
        spread();
        blow(up, 1, -1);
        blow(up + 1, R, 1);
    }
    int sum = 2;
    for (int r = 1; r <= R; r++)
        for (int c = 1; c <= C; c++) sum += a[r][c];
    printf("%d\n", sum);
}
