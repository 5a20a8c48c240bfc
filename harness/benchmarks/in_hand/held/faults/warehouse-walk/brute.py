n, m = map(int, input().split())
g = [input() for _ in range(n)]
free = {(i, j) for i in range(n) for j in range(m) if g[i][j] == "."}
reached = {(0, 0)}
for steps in range(n * m):
    if (n - 1, m - 1) in reached:
        print(steps)
        break
    reached |= {c for i, j in reached for c in ((i + 1, j), (i - 1, j), (i, j + 1), (i, j - 1))} & free
else:
    print(-1)
