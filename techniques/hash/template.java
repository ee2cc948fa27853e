import java.io.*;
import java.util.*;

public class Main {
    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer words = new StringTokenizer(in.readLine());
        int n = Integer.parseInt(words.nextToken());
        int q = Integer.parseInt(words.nextToken());

        Map<String, Integer> counts = new HashMap<>();
        words = new StringTokenizer(in.readLine());
        for (int i = 0; i < n; i++) {
            String word = words.nextToken();
            // A word that is not in the map yet counts as 0.
            // ko: 아직 맵에 없는 단어는 0에서 시작한다.
            counts.put(word, counts.getOrDefault(word, 0) + 1);
        }
        StringBuilder out = new StringBuilder();
        words = new StringTokenizer(in.readLine());
        for (int i = 0; i < q; i++) out.append(counts.getOrDefault(words.nextToken(), 0)).append('\n');
        System.out.print(out);
    }
}
