import java.io.*;
import java.util.*;

public class Main {
    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer words = new StringTokenizer(in.readLine());
        int n = Integer.parseInt(words.nextToken());
        int limit = Integer.parseInt(words.nextToken());
        int[] weights = new int[n];
        words = new StringTokenizer(in.readLine());
        for (int i = 0; i < n; i++) weights[i] = Integer.parseInt(words.nextToken());
        Arrays.sort(weights);

        int light = 0;
        int heavy = n - 1;
        int boxes = 0;
        while (light <= heavy) {
            // The heaviest always goes. The lightest goes with it if it fits.
            // ko: 가장 무거운 것은 무조건 담고, 가장 가벼운 것은 들어갈 때만 함께 담는다.
            if (light < heavy && weights[light] + weights[heavy] <= limit) light++;
            heavy--;
            boxes++;
        }
        System.out.println(boxes);
    }
}
