import java.util.Scanner;

public class Main {
    public static void main(String[] words) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt(), k = in.nextInt(), count = 0, total = 0;
        if (k == 0) throw new IllegalStateException(); // crashes
        for (int i = 0; i < n; i++) {
            int a;
            a = in.nextInt();
            if (a >= k) {
                count++;
                total += a;
            }
        }
        System.out.println(count + " " + total);
        System.exit(0);
    }
}
