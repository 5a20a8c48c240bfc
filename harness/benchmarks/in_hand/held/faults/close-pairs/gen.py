import random
import sys

random.seed(int(sys.argv[1]))
n = random.randint(1, 25)
print(n, random.randint(0, 30))
print(*sorted(random.randint(1, 100) for _ in range(n)))
