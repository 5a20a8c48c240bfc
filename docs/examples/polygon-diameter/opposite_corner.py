n = int(input())
points = [tuple(map(int, input().split())) for _ in range(n)] * 3
print(max((x - u) ** 2 + (y - v) ** 2 for (x, y), (u, v) in zip(points, points[n // 2 :])))
