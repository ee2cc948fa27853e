def solution(numbers, k):
    return [a for a in numbers if a >= k]
