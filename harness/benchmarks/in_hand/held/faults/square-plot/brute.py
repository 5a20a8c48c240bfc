n, m = map(int, input().split())
a = [list(map(int, input().split())) for _ in range(n)]
best = 0
for i in range(n):
    for j in range(m):
        for k in range(1, min(n - i, m - j) + 1):
            if all(all(row[j:j + k]) for row in a[i:i + k]):
                best = max(best, k)
print(best)
