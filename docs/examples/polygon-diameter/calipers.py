n = int(input())
points = [tuple(map(int, input().split())) for _ in range(n)] * 3
edges = [(u - x, v - y) for (x, y), (u, v) in zip(points, points[1:])]
best, far = 0, 1
for near in range(n):
    dx, dy = edges[near]
    far = max(far, near + 1)
    while dx * edges[far][1] > dy * edges[far][0]:
        far += 1
    for x, y in points[near : near + 2]:
        best = max(best, (x - points[far][0]) ** 2 + (y - points[far][1]) ** 2)
print(best)
