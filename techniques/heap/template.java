import java.io.*;
import java.util.*;

public class Main {
    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer words = new StringTokenizer(in.readLine());
        int n = Integer.parseInt(words.nextToken());
        int k = Integer.parseInt(words.nextToken());
        int[] scores = new int[n];
        words = new StringTokenizer(in.readLine());
        for (int i = 0; i < n; i++) scores[i] = Integer.parseInt(words.nextToken());

        // The heap keeps the K highest scores, with the smallest of them on top.
        // ko: 힙에는 가장 높은 점수 K개만 남기고, 그중 최솟값이 맨 위에 온다.
        PriorityQueue<Integer> heap = new PriorityQueue<>();
        StringBuilder out = new StringBuilder();
        for (int score : scores) {
            heap.add(score);
            if (heap.size() > k) heap.poll();
            if (heap.size() == k) out.append(heap.peek()).append('\n');
        }
        System.out.print(out);
    }
}
