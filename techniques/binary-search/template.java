import java.io.*;
import java.util.*;

public class Main {
    static boolean isEnough(long time, int[] minutes, int k) {
        long items = 0;
        for (int each : minutes) items += time / each;
        return items >= k;
    }

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer words = new StringTokenizer(in.readLine());
        int n = Integer.parseInt(words.nextToken());
        int k = Integer.parseInt(words.nextToken());
        int[] minutes = new int[n];
        words = new StringTokenizer(in.readLine());
        for (int i = 0; i < n; i++) minutes[i] = Integer.parseInt(words.nextToken());

        // The answer is always from low through high.
        // ko: 답은 항상 low 이상 high 이하에 있다.
        long quickest = Arrays.stream(minutes).min().getAsInt();
        long low = 1;
        long high = quickest * k;
        while (low < high) {
            long mid = (low + high) / 2;
            // If mid is enough, it may be the answer, so it stays in the range.
            // ko: mid로 충분하면 mid가 답일 수도 있으므로 범위에 남긴다.
            if (isEnough(mid, minutes, k)) {
                high = mid;
            } else {
                low = mid + 1;
            }
        }
        System.out.println(low);
    }
}
