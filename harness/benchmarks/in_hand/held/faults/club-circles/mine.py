import sys

input = sys.stdin.readline
n, m = map(int, input().split())
parent = list(range(n + 1))
size = [1] * (n + 1)


def find(x):
    while parent[x] != x:
        parent[x] = parent[parent[x]]
        x = parent[x]
    return x


for _ in range(m):
    k, *members = map(int, input().split())
    for v in members[1:]:
        a, b = find(members[0]), find(v)
        if a == b:
            continue
        if size[a] < size[b]:
            a, b = b, a
        parent[b] = a
        size[a] += 1
print(max(size))
