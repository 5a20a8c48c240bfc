import random
import sys

random.seed(int(sys.argv[1]))
n, m = random.randint(1, 12), random.randint(1, 5)
print(n, m)
for _ in range(m):
    k = random.randint(1, min(n, 3))
    print(k, *random.sample(range(1, n + 1), k))
