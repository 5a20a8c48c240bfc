import random
import sys

random.seed(int(sys.argv[1]))
n = random.randint(1, 10)
cap = random.randint(1, 100)
print(n, cap)
for _ in range(n):
    print(random.randint(1, cap), random.randint(1, 100))
