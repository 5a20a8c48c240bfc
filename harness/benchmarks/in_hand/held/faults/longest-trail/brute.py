n = int(input())
d = [[0 if i == j else n for j in range(n)] for i in range(n)]
for _ in range(n - 1):
    u, v = map(int, input().split())
    d[u - 1][v - 1] = d[v - 1][u - 1] = 1
for k in range(n):
    for i in range(n):
        for j in range(n):
            d[i][j] = min(d[i][j], d[i][k] + d[k][j])
print(max(map(max, d)))
