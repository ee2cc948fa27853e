import java.io.*;
import java.util.*;

public class Main {
    // Clockwise: north, east, south and west.
    // ko: 시계 방향으로 북, 동, 남, 서다.
    static final int[] DR = {-1, 0, 1, 0};
    static final int[] DC = {0, 1, 0, -1};

    static boolean isOpen(char[][] grid, int r, int c) {
        return 0 <= r && r < grid.length && 0 <= c && c < grid[0].length && grid[r][c] != '#';
    }

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        int n = Integer.parseInt(new StringTokenizer(in.readLine()).nextToken());
        char[][] grid = new char[n][];
        for (int r = 0; r < n; r++) grid[r] = in.readLine().trim().toCharArray();
        String commands = in.readLine().trim();

        int r = 0, c = 0, d = 1;
        for (char command : commands.toCharArray()) {
            if (command == 'R') {
                d = (d + 1) % 4;
            } else if (command == 'L') {
                d = (d + 3) % 4;
            } else {
                // Look at the cell ahead first, and move only if it is open.
                // ko: 앞 칸을 먼저 확인하고, 갈 수 있을 때만 움직인다.
                int nr = r + DR[d];
                int nc = c + DC[d];
                if (isOpen(grid, nr, nc)) {
                    r = nr;
                    c = nc;
                }
            }
        }
        System.out.println(r + " " + c);
    }
}
