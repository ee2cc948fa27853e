import java.io.*;
import java.util.*;

public class Main {
    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        String word = in.readLine().trim();

        // We use the last end of the deque as the top.
        // ko: 덱의 뒤쪽 끝을 스택의 맨 위로 쓴다.
        Deque<Character> stack = new ArrayDeque<>();
        for (char letter : word.toCharArray()) {
            if (!stack.isEmpty() && stack.peekLast() == letter) {
                stack.pollLast();
            } else {
                stack.addLast(letter);
            }
        }
        StringBuilder out = new StringBuilder();
        for (char letter : stack) out.append(letter);
        System.out.println(stack.isEmpty() ? "-" : out);
    }
}
