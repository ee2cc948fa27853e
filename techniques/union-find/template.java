import java.io.*;
import java.util.*;

public class Main {
    static int[] parent;

    static int find(int x) {
        // Point straight at the root, so that the next find is short.
        // ko: 경로 압축: 루트를 바로 가리키게 해서 다음 find를 줄인다.
        if (parent[x] != x) parent[x] = find(parent[x]);
        return parent[x];
    }

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer words = new StringTokenizer(in.readLine());
        int n = Integer.parseInt(words.nextToken());
        int m = Integer.parseInt(words.nextToken());
        int[][] roads = new int[m][];
        for (int i = 0; i < m; i++) {
            words = new StringTokenizer(in.readLine());
            int a = Integer.parseInt(words.nextToken());
            int b = Integer.parseInt(words.nextToken());
            int cost = Integer.parseInt(words.nextToken());
            roads[i] = new int[] {cost, a, b};
        }
        Arrays.sort(roads, (one, other) -> Integer.compare(one[0], other[0]));

        parent = new int[n + 1];
        for (int x = 1; x <= n; x++) parent[x] = x;
        int[] size = new int[n + 1];
        Arrays.fill(size, 1);
        long total = 0;
        for (int[] road : roads) {
            int a = find(road[1]);
            int b = find(road[2]);
            if (a == b) continue;
            // The smaller group goes under the larger.
            // ko: 작은 그룹을 큰 그룹 밑에 붙인다.
            int large = size[a] >= size[b] ? a : b;
            int small = large == a ? b : a;
            parent[small] = large;
            size[large] += size[small];
            total += road[0];
        }
        System.out.println(total);
    }
}
