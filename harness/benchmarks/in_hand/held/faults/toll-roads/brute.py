n, m = map(int, input().split())
edges = [tuple(map(int, input().split())) for _ in range(m)]
d = [10**18] * (n + 1)
d[1] = 0
for _ in range(n):
    for u, v, w in edges:
        d[v] = min(d[v], d[u] + w)
        d[u] = min(d[u], d[v] + w)
print(*d[1:])
