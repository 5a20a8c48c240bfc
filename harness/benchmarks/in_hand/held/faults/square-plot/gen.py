import random
import sys

random.seed(int(sys.argv[1]))
n, m = random.randint(1, 6), random.randint(1, 6)
print(n, m)
for _ in range(n):
    print(*[random.randint(0, 1) for _ in range(m)])
