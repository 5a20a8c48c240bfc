n = int(input())
parent = [0, 0, *map(int, input().split())]
size = [0] * (n + 1)
for vertex in range(1, n + 1):
    while vertex:
        size[vertex] += 1
        vertex = parent[vertex]
print(*size[1:])
