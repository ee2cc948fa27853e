// eslint-disable-next-line no-unused-vars
function solution(numbers, k) {
  return numbers.filter((a) => a >= k);
}
