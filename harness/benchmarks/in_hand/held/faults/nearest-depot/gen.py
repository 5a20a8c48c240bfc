import random
import sys

random.seed(int(sys.argv[1]))
n, m = random.randint(1, 5), random.randint(1, 5)
print(n, m)
print(*sorted(random.sample(range(1, 1001), n)))
print(*[random.randint(1, 1000) for _ in range(m)])
