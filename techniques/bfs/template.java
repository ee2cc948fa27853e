import java.io.*;
import java.util.*;

public class Main {
    // Up, down, left and right.
    // ko: 위, 아래, 왼쪽, 오른쪽이다.
    static final int[] DR = {-1, 1, 0, 0};
    static final int[] DC = {0, 0, -1, 1};

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer words = new StringTokenizer(in.readLine());
        int n = Integer.parseInt(words.nextToken());
        int m = Integer.parseInt(words.nextToken());
        char[][] grid = new char[n][];
        for (int r = 0; r < n; r++) grid[r] = in.readLine().toCharArray();

        // -1 means not reached, so dist also says what has been visited.
        // ko: -1은 아직 가지 않은 칸이다. dist가 방문 표시도 겸한다.
        int[][] dist = new int[n][m];
        for (int[] row : dist) Arrays.fill(row, -1);
        Queue<int[]> queue = new ArrayDeque<>();
        dist[0][0] = 0;
        queue.add(new int[] {0, 0});
        while (!queue.isEmpty()) {
            int[] cell = queue.poll();
            int r = cell[0], c = cell[1];
            for (int d = 0; d < 4; d++) {
                int nr = r + DR[d];
                int nc = c + DC[d];
                if (nr < 0 || nr >= n || nc < 0 || nc >= m) continue;
                if (grid[nr][nc] == '#' || dist[nr][nc] != -1) continue;
                // Number a cell as it enters the queue, so that it enters once.
                // ko: 큐에 넣을 때 거리를 적어야 한 번만 들어간다.
                dist[nr][nc] = dist[r][c] + 1;
                queue.add(new int[] {nr, nc});
            }
        }

        StringBuilder out = new StringBuilder();
        for (int[] row : dist) {
            for (int moves : row) out.append(moves).append(' ');
            out.append('\n');
        }
        System.out.print(out);
    }
}
