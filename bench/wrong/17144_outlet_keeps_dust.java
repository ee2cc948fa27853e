// STATE: map
import java.util.*;
public class Main {
    static int R, C;
    static int[][] map;
    static int[] dr = {0, 0, 1, -1}, dc = {1, -1, 0, 0};
    static int[][] spread() {
        int[][] next = new int[R][C];
        for (int r = 0; r < R; r++)
            for (int c = 0; c < C; c++) {
                next[r][c] += map[r][c];
                if (map[r][c] < 5) continue;
                for (int d = 0; d < 4; d++) {
                    int y = r + dr[d], x = c + dc[d];
                    if (y < 0 || x < 0 || y >= R || x >= C || map[y][x] < 0) continue;
                    next[y][x] += map[r][c] / 5;
                    next[r][c] -= map[r][c] / 5;
                }
            }
        return next;
    }
    static void clean(int top) {
        for (int r = top - 1; r > 0; r--) map[r][0] = map[r - 1][0];
        for (int c = 0; c < C - 1; c++) map[0][c] = map[0][c + 1];
        for (int r = 0; r < top; r++) map[r][C - 1] = map[r + 1][C - 1];
        for (int c = C - 1; c > 1; c--) map[top][c] = map[top][c - 1];
        map[top][1] = 0;
        int low = top + 1;
        for (int r = low + 1; r < R - 1; r++) map[r][0] = map[r + 1][0];
        for (int c = 0; c < C - 1; c++) map[R - 1][c] = map[R - 1][c + 1];
        for (int r = R - 1; r > low; r--) map[r][C - 1] = map[r - 1][C - 1];
        for (int c = C - 1; c > 1; c--) map[low][c] = map[low][c - 1];  // FAULT
    }
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        R = sc.nextInt();
        C = sc.nextInt();
        int t = sc.nextInt(), top = -1;
        map = new int[R][C];
        for (int r = 0; r < R; r++)
            for (int c = 0; c < C; c++) {
                map[r][c] = sc.nextInt();
                if (map[r][c] < 0 && top < 0) top = r;
            }
        for (int i = 0; i < t; i++) {
            map = spread();
            clean(top);
        }
        int sum = 2;
        for (int[] row : map) for (int dust : row) sum += dust;
        System.out.println(sum);
    }
}
