import java.io.*;
import java.util.*;

public class Main {
    static final long INFINITE = 1_000_000_000_000_000_000L;

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer words = new StringTokenizer(in.readLine());
        int n = Integer.parseInt(words.nextToken());
        int m = Integer.parseInt(words.nextToken());
        List<List<int[]>> roads = new ArrayList<>();
        for (int i = 0; i <= n; i++) roads.add(new ArrayList<>());
        for (int i = 0; i < m; i++) {
            words = new StringTokenizer(in.readLine());
            int a = Integer.parseInt(words.nextToken());
            int b = Integer.parseInt(words.nextToken());
            int length = Integer.parseInt(words.nextToken());
            roads.get(a).add(new int[] {b, length});
        }

        PriorityQueue<long[]> heap = new PriorityQueue<>((one, other) -> Long.compare(one[0], other[0]));
        long[] dist = new long[n + 1];
        Arrays.fill(dist, INFINITE);
        dist[1] = 0;
        heap.add(new long[] {0, 1});
        while (!heap.isEmpty()) {
            long[] pair = heap.poll();
            long distance = pair[0];
            int town = (int) pair[1];
            // A shorter way has been found since this pair was pushed.
            // ko: 이 쌍을 넣은 뒤에 더 짧은 길을 찾았다면 건너뛴다.
            if (distance > dist[town]) continue;
            for (int[] road : roads.get(town)) {
                int other = road[0], length = road[1];
                if (distance + length < dist[other]) {
                    dist[other] = distance + length;
                    heap.add(new long[] {dist[other], other});
                }
            }
        }

        StringBuilder out = new StringBuilder();
        for (int town = 1; town <= n; town++) out.append(dist[town] == INFINITE ? -1 : dist[town]).append(' ');
        System.out.println(out);
    }
}
