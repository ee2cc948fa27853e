class Solution {
    int[] solution(int[] numbers, int k) {
        return java.util.Arrays.stream(numbers).filter(a -> a >= k).toArray();
    }
}
