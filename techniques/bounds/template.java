import java.io.*;
import java.util.*;

public class Main {
    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        int n = Integer.parseInt(in.readLine().trim());
        int[] numbers = new int[n];
        StringTokenizer words = new StringTokenizer(in.readLine());
        for (int i = 0; i < n; i++) numbers[i] = Integer.parseInt(words.nextToken());

        // The total can reach 5 * 10^17, which an int cannot hold.
        // ko: total은 5 * 10^17까지 커지므로 int에 담을 수 없다.
        long before = 0;
        long total = 0;
        for (int number : numbers) {
            // Each number is paired with all that came before it, in one step.
            // ko: 각 수를 앞에 나온 모든 수와 한 번에 곱한다.
            total += number * before;
            before += number;
        }
        System.out.println(total);
    }
}
