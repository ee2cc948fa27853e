"""Prints one case for the seed in its first argument."""

import random
import sys

random.seed(int(sys.argv[1]))
n = random.randint(1, 100)
top = random.choice([-1, 10, 100])
print(n)
print(*(random.randint(-100, top) for _ in range(n)))
