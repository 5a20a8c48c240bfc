n = int(input())
p = [int(x) - 1 for x in input().split()]
cur, steps = p, 1
while cur != list(range(n)):
    cur = [p[x] for x in cur]
    steps += 1
print(steps)
