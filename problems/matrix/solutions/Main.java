import java.io.IOException;
import java.util.Arrays;
import java.util.StringTokenizer;

public class Main {
  public static void main(String[] args) throws IOException {
    // [read] Each row is an array of digits.
    // ko: 한 행을 문자 배열로 읽는다.
    StringTokenizer in = new StringTokenizer(new String(System.in.readAllBytes()));
    int n = Integer.parseInt(in.nextToken());
    int m = Integer.parseInt(in.nextToken());
    char[][] a = new char[n][];
    char[][] b = new char[n][];
    for (int r = 0; r < n; r++) a[r] = in.nextToken().toCharArray();
    for (int r = 0; r < n; r++) b[r] = in.nextToken().toCharArray();

    int flips = 0;
    for (int r = 0; r + 2 < n; r++) {
      for (int c = 0; c + 2 < m; c++) {
        // [flip] This is the last window that can change (r, c).
        // ko: (r, c)를 바꿀 수 있는 마지막 기회다.
        if (a[r][c] == b[r][c]) continue;
        flips++;
        for (int i = r; i < r + 3; i++) {
          for (int j = c; j < c + 3; j++) {
            a[i][j] = a[i][j] == '0' ? '1' : '0';
          }
        }
      }
    }

    // [check] The last two rows and columns must match by themselves.
    // ko: 마지막 두 행과 두 열은 저절로 맞아야 한다.
    System.out.println(Arrays.deepEquals(a, b) ? flips : -1);
  }
}
