import java.io.*;
import java.util.*;

public class Main {
    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer words = new StringTokenizer(in.readLine());
        int n = Integer.parseInt(words.nextToken());
        int k = Integer.parseInt(words.nextToken());
        int[] cards = new int[n];
        words = new StringTokenizer(in.readLine());
        for (int i = 0; i < n; i++) cards[i] = Integer.parseInt(words.nextToken());

        int ways = 0;
        for (int i = 0; i < n; i++) {
            // j starts after i, so each pair comes once.
            // ko: j를 i 다음부터 돌려서 각 쌍을 한 번씩만 본다.
            for (int j = i + 1; j < n; j++) {
                if (cards[i] + cards[j] == k) ways++;
            }
        }
        System.out.println(ways);
    }
}
