n = int(input())
parent = [0, 0, *map(int, input().split())]
size = [1] * (n + 1)
for vertex in range(n, 1, -1):
    size[parent[vertex]] += size[vertex]
print(*size[1:])
