// Two meshed gears call each other without end, because nothing marks a gear as visited.
import java.util.Scanner;

public class Main {
  static String[] w;

  static void go(int g, int d) {
    if (g > 0 && w[g].charAt(6) != w[g - 1].charAt(2)) go(g - 1, -d);
    if (g + 1 < w.length && w[g].charAt(2) != w[g + 1].charAt(6)) go(g + 1, -d);
    int cut = d == 1 ? 7 : 1;
    w[g] = w[g].substring(cut) + w[g].substring(0, cut);
  }

  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    w = new String[in.nextInt()];
    for (int i = 0; i < w.length; i++) w[i] = in.next();
    for (int k = in.nextInt(); k > 0; k--) go(in.nextInt() - 1, in.nextInt());
    int count = 0;
    for (String x : w) count += x.charAt(0) - '0';
    System.out.println(count);
  }
}
