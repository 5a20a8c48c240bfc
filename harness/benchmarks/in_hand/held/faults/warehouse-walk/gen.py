import random
import sys

random.seed(int(sys.argv[1]))
n, m = random.randint(1, 8), random.randint(1, 8)
g = [["#" if random.random() < 0.3 else "." for _ in range(m)] for _ in range(n)]
g[0][0] = g[-1][-1] = "."
print(n, m)
for row in g:
    print("".join(row))
