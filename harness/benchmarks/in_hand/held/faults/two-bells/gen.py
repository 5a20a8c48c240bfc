import random
import sys

random.seed(int(sys.argv[1]))
l = random.randint(1, 100)
print(l, random.randint(l, 100), random.randint(1, 30), random.randint(1, 30))
