// Makes the middle k + 4 letters long.
import java.io.IOException;

public class Main {
  static long size(int k) {
    return k == 0 ? 3 : 2 * size(k - 1) + k + 4;
  }

  static char find(long n, int k) {
    if (k == 0) return n == 1 ? 'm' : 'o';
    long side = size(k - 1);
    if (n <= side) return find(n, k - 1);
    if (n <= side + k + 4) return n == side + 1 ? 'm' : 'o';
    return find(n - side - k - 4, k - 1);
  }

  public static void main(String[] args) throws IOException {
    System.out.println(find(Long.parseLong(new String(System.in.readAllBytes()).trim()), 30));
  }
}
