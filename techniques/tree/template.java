import java.io.*;
import java.util.*;

public class Main {
    static List<List<Integer>> neighbours = new ArrayList<>();
    static int[] size;

    static void count(int vertex, int parent) {
        size[vertex] = 1;
        for (int child : neighbours.get(vertex)) {
            // With no cycles, only the parent can have been visited.
            // ko: 사이클이 없으므로 이미 방문한 이웃은 부모뿐이다.
            if (child == parent) continue;
            count(child, vertex);
            size[vertex] += size[child];
        }
    }

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        int n = Integer.parseInt(in.readLine().trim());
        for (int i = 0; i <= n; i++) neighbours.add(new ArrayList<>());
        for (int i = 0; i < n - 1; i++) {
            StringTokenizer words = new StringTokenizer(in.readLine());
            int a = Integer.parseInt(words.nextToken());
            int b = Integer.parseInt(words.nextToken());
            neighbours.get(a).add(b);
            neighbours.get(b).add(a);
        }

        size = new int[n + 1];
        // The root has no parent, and no vertex is numbered 0.
        // ko: 루트는 부모가 없으므로, 없는 번호인 0을 넘긴다.
        count(1, 0);
        StringBuilder out = new StringBuilder();
        for (int vertex = 1; vertex <= n; vertex++) out.append(size[vertex]).append(' ');
        System.out.println(out);
    }
}
