import java.io.*;
import java.util.*;

public class Main {
    static int[] mergeSort(int[] numbers) {
        if (numbers.length <= 1) return numbers;

        // Divide: each half comes back sorted.
        // ko: 분할: 두 절반이 각각 정렬되어 돌아온다.
        int half = numbers.length / 2;
        int[] left = mergeSort(Arrays.copyOfRange(numbers, 0, half));
        int[] right = mergeSort(Arrays.copyOfRange(numbers, half, numbers.length));

        // Combine: take the smaller of the two fronts.
        // ko: 병합: 양쪽 맨 앞에서 작은 것을 가져온다.
        int[] merged = new int[numbers.length];
        int i = 0, j = 0, size = 0;
        while (i < left.length && j < right.length) {
            if (left[i] <= right[j]) {
                merged[size++] = left[i++];
            } else {
                merged[size++] = right[j++];
            }
        }
        while (i < left.length) merged[size++] = left[i++];
        while (j < right.length) merged[size++] = right[j++];
        return merged;
    }

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        int n = Integer.parseInt(in.readLine().trim());
        int[] numbers = new int[n];
        StringTokenizer words = new StringTokenizer(in.readLine());
        for (int i = 0; i < n; i++) numbers[i] = Integer.parseInt(words.nextToken());
        StringBuilder out = new StringBuilder();
        for (int number : mergeSort(numbers)) out.append(number).append(' ');
        System.out.println(out);
    }
}
