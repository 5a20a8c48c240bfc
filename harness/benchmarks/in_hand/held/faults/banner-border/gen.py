import random
import sys

random.seed(int(sys.argv[1]))
n = random.randint(1, 20)
print("".join(random.choice("abcd") for _ in range(n)))
