import java.io.*;
import java.util.*;

public class Main {
    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer words = new StringTokenizer(in.readLine());
        int n = Integer.parseInt(words.nextToken());
        int q = Integer.parseInt(words.nextToken());
        int[] spent = new int[n];
        words = new StringTokenizer(in.readLine());
        for (int i = 0; i < n; i++) spent[i] = Integer.parseInt(words.nextToken());

        // total[i] is the sum of the first i days.
        // ko: total[i]는 처음 i일 동안의 합이다.
        long[] total = new long[n + 1];
        for (int i = 0; i < n; i++) total[i + 1] = total[i] + spent[i];

        StringBuilder out = new StringBuilder();
        for (int i = 0; i < q; i++) {
            words = new StringTokenizer(in.readLine());
            int first = Integer.parseInt(words.nextToken());
            int last = Integer.parseInt(words.nextToken());
            out.append(total[last] - total[first - 1]).append('\n');
        }
        System.out.print(out);
    }
}
