import java.io.*;
import java.util.*;

public class Main {
    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        int n = Integer.parseInt(in.readLine().trim());
        int[] pages = new int[n];
        StringTokenizer words = new StringTokenizer(in.readLine());
        for (int i = 0; i < n; i++) pages[i] = Integer.parseInt(words.nextToken());

        // The queue holds the places of the jobs, from 0.
        // ko: 큐에는 작업의 인덱스(0부터)를 넣는다.
        Queue<Integer> queue = new ArrayDeque<>();
        for (int job = 0; job < n; job++) queue.add(job);
        StringBuilder finished = new StringBuilder();
        while (!queue.isEmpty()) {
            // Take the first. It goes to the back unless it has finished.
            // ko: 맨 앞을 꺼내고, 끝나지 않았으면 맨 뒤에 다시 넣는다.
            int job = queue.poll();
            pages[job]--;
            if (pages[job] > 0) {
                queue.add(job);
            } else {
                finished.append(job + 1).append(' ');
            }
        }
        System.out.println(finished);
    }
}
