// STATE: board hy hx
import java.util.*;
public class Main {
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int n = sc.nextInt(), k = sc.nextInt();
        int[][] board = new int[n][n];
        for (int i = 0; i < k; i++) board[sc.nextInt() - 1][sc.nextInt() - 1] = 4;
        Map<Integer, String> orders = new HashMap<>();
        for (int l = sc.nextInt(); l > 0; l--) orders.put(sc.nextInt(), sc.next());
        int[] dy = {0, 1, 0, -1}, dx = {1, 0, -1, 0};
        Deque<int[]> body = new ArrayDeque<>();
        body.add(new int[] {0, 0});
        board[0][0] = 9;
        int hy = 0, hx = 0, dir = 0, time = 0;
        while (true) {
            time++;  // FAULT
            if (orders.containsKey(time))  // FAULT
                dir = (dir + (orders.get(time).equals("D") ? 1 : 3)) % 4;  // FAULT
            hy += dy[dir];
            hx += dx[dir];
            if (hy < 0 || hx < 0 || hy >= n || hx >= n || board[hy][hx] == 9) break;
            if (board[hy][hx] != 4) {
                int[] tail = body.poll();
                board[tail[0]][tail[1]] = 0;
            }
            board[hy][hx] = 9;
            body.add(new int[] {hy, hx});
        }
        System.out.println(time);
    }
}
