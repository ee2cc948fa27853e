import java.io.*;
import java.util.*;

public class Main {
    public static void main(String[] args) throws IOException {
        // This is the quick way to read many lines.
        // ko: 줄이 많을 때는 이렇게 읽어야 빠르다.
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        int count = Integer.parseInt(in.readLine().trim());

        // Gather the answers, and print them once.
        // ko: 답을 모아 두었다가 한 번에 출력한다.
        StringBuilder answers = new StringBuilder();
        for (int i = 0; i < count; i++) {
            StringTokenizer words = new StringTokenizer(in.readLine());
            int a = Integer.parseInt(words.nextToken());
            int b = Integer.parseInt(words.nextToken());
            answers.append(a + b).append('\n');
        }
        System.out.print(answers);
    }
}
