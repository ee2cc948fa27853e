// Adds 8 only once before the remainder, which is too little after nine clockwise turns.
import java.io.IOException;
import java.util.StringTokenizer;

public class Main {
  static String[] w = new String[4];
  static int[] top = new int[4];

  static char at(int g, int t) {
    return w[g].charAt((top[g] + t + 8) % 8);
  }

  static void go(int g, int d, int side) {
    if (side <= 0 && g > 0 && at(g, 6) != at(g - 1, 2)) go(g - 1, -d, -1);
    if (side >= 0 && g < 3 && at(g, 2) != at(g + 1, 6)) go(g + 1, -d, 1);
    top[g] -= d;
  }

  public static void main(String[] args) throws IOException {
    StringTokenizer in = new StringTokenizer(new String(System.in.readAllBytes()));
    for (int i = 0; i < 4; i++) w[i] = in.nextToken();
    for (int k = Integer.parseInt(in.nextToken()); k > 0; k--) go(Integer.parseInt(in.nextToken()) - 1, Integer.parseInt(in.nextToken()), 0);
    int sum = 0;
    for (int i = 0; i < 4; i++) if (at(i, 0) == '1') sum += 1 << i;
    System.out.println(sum);
  }
}
