import random
import sys

random.seed(int(sys.argv[1]))
q = random.randint(1, 20)
print(q)
held = []
for _ in range(q):
    op = random.choice(["add", "add", "del", "min"])
    if op == "min":
        print(op)
    elif op == "del" and held:
        print(op, held.pop(random.randrange(len(held))))
    else:
        held.append(random.randint(1, 50))
        print("add", held[-1])
