n = int(input())
painted = set()
for _ in range(n):
    l, r = map(int, input().split())
    painted.update(range(l, r))
best = 0
for x in painted:
    y = x
    while y in painted:
        y += 1
    best = max(best, y - x)
print(best)
