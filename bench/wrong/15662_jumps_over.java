// STATE: gears
import java.util.*;
public class Main {
    static class Gear {
        int[] teeth = new int[8];
        void turn(int way) {
            int[] next = new int[8];
            for (int i = 0; i < 8; i++) next[(i + way + 8) % 8] = teeth[i];
            teeth = next;
        }
    }
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int t = sc.nextInt();
        Gear[] gears = new Gear[t];
        for (int i = 0; i < t; i++) {
            gears[i] = new Gear();
            String line = sc.next();
            for (int j = 0; j < 8; j++) gears[i].teeth[j] = line.charAt(j) - '0';
        }
        int k = sc.nextInt();
        for (int q = 0; q < k; q++) {
            int at = sc.nextInt() - 1, way = sc.nextInt();
            int[] ways = new int[t];
            ways[at] = way;
            for (int i = at - 1; i >= 0; i--) {
                if (gears[i].teeth[2] == gears[i + 1].teeth[6]) break;
                ways[i] = -ways[i + 1];
            }
            for (int i = at + 1; i < t; i++) {
                if (gears[i].teeth[6] == gears[i - 1].teeth[2]) continue;  // FAULT
                ways[i] = (i - at) % 2 == 0 ? way : -way;  // FAULT
            }
            for (int i = 0; i < t; i++) gears[i].turn(ways[i]);
        }
        int count = 0;
        for (Gear gear : gears) count += gear.teeth[0];
        System.out.println(count);
    }
}
