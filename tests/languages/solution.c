#include <stdlib.h>

int* solution(int numbers[], size_t numbers_len, int k) {
  int* kept = calloc(numbers_len, sizeof(int));
  size_t count = 0;
  for (size_t i = 0; i < numbers_len; ++i) {
    if (numbers[i] >= k) kept[count++] = numbers[i];
  }
  return kept;
}
