import java.io.*;
import java.util.*;

public class Main {
    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer words = new StringTokenizer(in.readLine());
        int n = Integer.parseInt(words.nextToken());
        int s = Integer.parseInt(words.nextToken());
        int[] numbers = new int[n];
        words = new StringTokenizer(in.readLine());
        for (int i = 0; i < n; i++) numbers[i] = Integer.parseInt(words.nextToken());

        int left = 0;
        int total = 0;
        int longest = 0;
        for (int right = 0; right < n; right++) {
            total += numbers[right];
            // Drop numbers on the left until the window fits.
            // ko: 합이 S 이하가 될 때까지 왼쪽에서 뺀다.
            while (total > s) {
                total -= numbers[left];
                left++;
            }
            longest = Math.max(longest, right - left + 1);
        }
        System.out.println(longest);
    }
}
