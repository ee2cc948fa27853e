import java.io.*;
import java.util.*;

public class Main {
    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer words = new StringTokenizer(in.readLine());
        int n = Integer.parseInt(words.nextToken());
        int m = Integer.parseInt(words.nextToken());
        List<List<Integer>> later = new ArrayList<>();
        for (int i = 0; i <= n; i++) later.add(new ArrayList<>());
        int[] waiting = new int[n + 1];
        for (int i = 0; i < m; i++) {
            words = new StringTokenizer(in.readLine());
            int a = Integer.parseInt(words.nextToken());
            int b = Integer.parseInt(words.nextToken());
            later.get(a).add(b);
            waiting[b]++;
        }

        // Begin with all that wait for nothing.
        // ko: 진입 차수가 0인 과목을 모두 넣고 시작한다.
        Queue<Integer> queue = new ArrayDeque<>();
        for (int subject = 1; subject <= n; subject++) {
            if (waiting[subject] == 0) queue.add(subject);
        }
        StringBuilder order = new StringBuilder();
        int taken = 0;
        while (!queue.isEmpty()) {
            int subject = queue.poll();
            order.append(subject).append(' ');
            taken++;
            // Remove its arrows. A subject whose last arrow goes is ready.
            // ko: 나가는 간선을 지우고, 진입 차수가 0이 된 과목을 큐에 넣는다.
            for (int other : later.get(subject)) {
                waiting[other]--;
                if (waiting[other] == 0) queue.add(other);
            }
        }
        System.out.println(taken < n ? "-1" : order);
    }
}
