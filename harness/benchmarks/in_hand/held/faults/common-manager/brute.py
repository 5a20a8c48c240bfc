n, q = map(int, input().split())
boss = [0, 0] + list(map(int, input().split()))
for _ in range(q):
    u, v = map(int, input().split())
    while u != v:
        if u > v:
            u = boss[u]
        else:
            v = boss[v]
    print(u)
