a, b = map(int, input().split())
assert 1 <= a <= 9 and 1 <= b <= 9
