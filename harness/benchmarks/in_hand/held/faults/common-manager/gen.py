import random
import sys

random.seed(int(sys.argv[1]))
n, q = random.randint(2, 15), random.randint(1, 5)
print(n, q)
print(*[random.randint(1, i - 1) for i in range(2, n + 1)])
for _ in range(q):
    print(random.randint(1, n), random.randint(1, n))
