import java.io.*;
import java.util.*;

public class Main {
    static List<List<Integer>> neighbours = new ArrayList<>();
    static boolean[] visited;

    static void visit(int vertex) {
        // Mark it first, so that no cycle leads back into it.
        // ko: 먼저 방문 표시를 해야 돌고 돌아 다시 들어오지 않는다.
        visited[vertex] = true;
        for (int other : neighbours.get(vertex)) {
            if (!visited[other]) visit(other);
        }
    }

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer words = new StringTokenizer(in.readLine());
        int n = Integer.parseInt(words.nextToken());
        int m = Integer.parseInt(words.nextToken());
        for (int i = 0; i <= n; i++) neighbours.add(new ArrayList<>());
        for (int i = 0; i < m; i++) {
            words = new StringTokenizer(in.readLine());
            int a = Integer.parseInt(words.nextToken());
            int b = Integer.parseInt(words.nextToken());
            neighbours.get(a).add(b);
            neighbours.get(b).add(a);
        }

        visited = new boolean[n + 1];
        int networks = 0;
        for (int vertex = 1; vertex <= n; vertex++) {
            // A vertex with no mark belongs to a new network.
            // ko: 아직 방문하지 않은 정점은 새 네트워크에 속한다.
            if (!visited[vertex]) {
                networks++;
                visit(vertex);
            }
        }
        System.out.println(networks);
    }
}
