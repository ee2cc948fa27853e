import sys

print(int(sys.argv[1]) % 9 + 1, 5)
