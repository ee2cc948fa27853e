import java.io.*;
import java.util.*;

public class Main {
    static int n;
    static List<Integer> chosen = new ArrayList<>();
    static boolean[] used = new boolean[9];
    static StringBuilder out = new StringBuilder();

    static void search() {
        if (chosen.size() == n) {
            for (int number : chosen) out.append(number).append(' ');
            out.append('\n');
            return;
        }
        for (int number = 1; number <= n; number++) {
            // Prune: skip a number that is taken, or too near to the last.
            // ko: 가지치기: 이미 썼거나 직전 수와 너무 가까운 수는 건너뛴다.
            if (used[number]) continue;
            if (!chosen.isEmpty() && Math.abs(chosen.get(chosen.size() - 1) - number) < 2) continue;

            // Choose, go deeper, and undo.
            // ko: 고르고, 더 들어가고, 되돌린다.
            used[number] = true;
            chosen.add(number);
            search();
            chosen.remove(chosen.size() - 1);
            used[number] = false;
        }
    }

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        n = Integer.parseInt(in.readLine().trim());
        search();
        System.out.print(out);
    }
}
