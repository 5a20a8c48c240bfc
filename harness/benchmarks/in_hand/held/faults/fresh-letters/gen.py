import random
import sys

random.seed(int(sys.argv[1]))
t = random.randint(1, 4)
print(t)
for _ in range(t):
    n = random.randint(1, 12)
    print(n)
    print("".join(random.choice("abcde") for _ in range(n)))
