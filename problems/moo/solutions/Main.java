import java.util.Scanner;

public class Main {
  public static void main(String[] args) {
    long n = new Scanner(System.in).nextLong();

    // [lengths] length[k] is the length of S(k). Stop once it holds n.
    // ko: length[k]는 S(k)의 길이다. n을 담을 만큼만 구한다.
    long[] length = new long[60];
    length[0] = 3;
    int k = 0;
    while (length[k] < n) {
      k++;
      length[k] = 2 * length[k - 1] + k + 3;
    }

    for (; ; k--) {
      long side = k > 0 ? length[k - 1] : 0;
      long middle = k + 3;

      // [left] The left part is S(k-1), so n stays as it is.
      // ko: 왼쪽은 S(k-1) 그대로이므로 n도 그대로다.
      if (n <= side) continue;

      // [middle] Only the first letter of the middle is an m.
      // ko: 가운데에서는 첫 글자만 m이다.
      if (n <= side + middle) {
        System.out.println(n == side + 1 ? "m" : "o");
        return;
      }

      // [right] Drop the letters before the right part.
      // ko: 오른쪽 부분 앞에 있는 글자 수를 뺀다.
      n -= side + middle;
    }
  }
}
