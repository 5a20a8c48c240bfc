import random
import sys

random.seed(int(sys.argv[1]))
n, q = random.randint(1, 15), random.randint(1, 10)
print(n, q)
print(*[random.randint(1, 50) for _ in range(n)])
for i in range(q):
    if i < q - 1 and random.randint(0, 1):
        print(1, random.randint(1, n), random.randint(1, 50))
    else:
        l = random.randint(1, n)
        print(2, l, random.randint(l, n))
