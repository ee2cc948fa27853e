// STATE: sum lo hi mid
import java.io.*;
import java.util.*;
public class Main {
    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer st = new StringTokenizer(br.readLine());
        int n = Integer.parseInt(st.nextToken()), m = Integer.parseInt(st.nextToken());
        int[] tree = new int[n];
        st = new StringTokenizer(br.readLine());
        for (int i = 0; i < n; i++) tree[i] = Integer.parseInt(st.nextToken());
        int lo = 0, hi = 1000000000;
        while (lo <= hi) {
            int mid = (lo + hi) / 2;
            int sum = 0;  // FAULT
            for (int t : tree) if (t > mid) sum += t - mid;
            if (sum >= m) lo = mid + 1;
            else hi = mid - 1;
        }
        System.out.println(hi);
    }
}
