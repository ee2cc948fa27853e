import java.io.*;
import java.util.*;

public class Main {
    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer words = new StringTokenizer(in.readLine());
        int n = Integer.parseInt(words.nextToken());
        int k = Integer.parseInt(words.nextToken());
        int[] coins = new int[n];
        words = new StringTokenizer(in.readLine());
        for (int i = 0; i < n; i++) coins[i] = Integer.parseInt(words.nextToken());

        // dp[x] is the fewest coins that make x. k + 1 stands for impossible.
        // ko: dp[x]는 x원을 만드는 동전의 최소 개수이고, k + 1은 불가능을 뜻한다.
        int impossible = k + 1;
        int[] dp = new int[k + 1];
        Arrays.fill(dp, impossible);
        dp[0] = 0;
        for (int x = 1; x <= k; x++) {
            // The recurrence: try each coin as the last one.
            // ko: 점화식: 각 동전을 마지막 동전으로 써 본다.
            for (int coin : coins) {
                if (coin <= x) dp[x] = Math.min(dp[x], dp[x - coin] + 1);
            }
        }
        System.out.println(dp[k] == impossible ? -1 : dp[k]);
    }
}
