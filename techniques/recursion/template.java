import java.io.*;

public class Main {
    static String binary(int n) {
        // The base case needs no further call.
        // ko: 종료 조건에서는 더 호출하지 않고 바로 답한다.
        if (n < 2) return String.valueOf(n);
        // The smaller call gives all the digits but the last.
        // ko: 마지막 자리를 뺀 앞부분은 더 작은 호출이 구해 준다.
        return binary(n / 2) + (n % 2);
    }

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        int n = Integer.parseInt(in.readLine().trim());
        System.out.println(binary(n));
    }
}
